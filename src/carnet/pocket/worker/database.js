/** Tables, moves and finished matches in IndexedDB. store.py makes the calls. */

const NAME = "carnet";
/** A table offers only its latest matches to replay. */
const MATCHES_KEPT = 100;

/**
 * The database's version is the number of these that have run. Append; never edit.
 * @type {((database: IDBDatabase) => void)[]}
 */
const MIGRATIONS = [
  (database) => {
    // code: the room's state, as JSON
    database.createObjectStore("tables");
    // code: when the state last changed
    database.createObjectStore("used");
    // [code, match, index]: [match, index, time, seat, action]
    database.createObjectStore("moves");
    // [code, match]: [record, seats]
    database.createObjectStore("matches");
    // "id": the one worker that may write
    database.createObjectStore("writer");
  },
];

/** @typedef {(name: string) => IDBObjectStore} Stores */

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** The keys of a table's rows, up to those of match `last`. An array sorts after any number. */
const rowsOf = (/** @type {string} */ code, last = Infinity) =>
  IDBKeyRange.bound([code], [code, last, []]);

/** @type {Record<string, (store: Stores, ...values: any[]) => Promise<unknown>>} */
const OPERATIONS = {
  codes: (store) => resultOf(store("tables").getAllKeys()),

  async readTable(store, code) {
    const state = await resultOf(store("tables").get(code));
    return state && [state, await resultOf(store("moves").getAll(rowsOf(code)))];
  },

  readMatch: (store, code, number) => resultOf(store("matches").get([code, number])),

  async write(store, states, moves, matches, erased) {
    for (const [code, state] of Object.entries(states)) {
      store("tables").put(state, code);
      store("used").put(Date.now(), code);
    }
    for (const [code, ...move] of moves) store("moves").put(move, [code, move[0], move[1]]);
    for (const [code, number, ...match] of matches) {
      store("matches").put(match, [code, number]);
      store("matches").delete(rowsOf(code, number - MATCHES_KEPT));
      store("moves").delete(rowsOf(code, number));
    }
    for (const code of erased) deleteTable(store, code);
  },

  async purge(store, keep, unplayedMs, forgottenMs, most) {
    const [codes, times, matches] = await Promise.all([
      resultOf(store("used").getAllKeys()),
      resultOf(store("used").getAll()),
      resultOf(store("matches").getAllKeys()),
    ]);
    const finished = new Set(matches.flat());
    const left = new Set(codes);
    const drop = (/** @type {string} */ code) => left.delete(code) && deleteTable(store, code);
    const oldestFirst = codes
      .map((code, index) => ({ code: String(code), age: Date.now() - times[index] }))
      .filter(({ code }) => !keep.includes(code))
      .sort((a, b) => b.age - a.age);
    const idle = oldestFirst.filter(({ code, age }) => age >= unplayedMs && !finished.has(code));
    const moves = idle.map(({ code }) => resultOf(store("moves").getKey(rowsOf(code))));
    for (const [index, move] of (await Promise.all(moves)).entries())
      if (!move) drop(idle[index].code);
    for (const { code, age } of oldestFirst) if (left.size > most && age >= forgottenMs) drop(code);
    return [...left];
  },
};

/** @type {(store: Stores, code: string) => void} */
function deleteTable(store, code) {
  for (const name of ["tables", "used"]) store(name).delete(code);
  for (const name of ["moves", "matches"]) store(name).delete(rowsOf(code));
}

/**
 * Gives the result of `work` once all of it is on disk. If any of it fails, none of it is.
 * @type {<T>(database: IDBDatabase, work: (store: Stores) => Promise<T>) => Promise<T>}
 */
function transact(database, work) {
  return new Promise((resolve, reject) => {
    const names = [...database.objectStoreNames];
    const transaction = database.transaction(names, "readwrite", { durability: "strict" });
    const working = work((name) => transaction.objectStore(name));
    transaction.oncomplete = () => resolve(working);
    transaction.onabort = () => reject(transaction.error);
    working.catch((error) => {
      reject(error);
      if (!transaction.error) transaction.abort();
    });
  });
}

/**
 * Opens the database, and becomes its only writer. A tab that was asleep when it lost the lock
 * may run for a moment as it wakes, and must not write over the game that went on without it.
 * @param {() => void} onLost The browser has closed or erased the database.
 * @returns {Promise<(operation: string, values: string) => Promise<string>>} JSON in and out.
 */
export async function openDatabase(onLost) {
  const request = indexedDB.open(NAME, MIGRATIONS.length);
  request.onupgradeneeded = ({ oldVersion }) => {
    for (const migrate of MIGRATIONS.slice(oldVersion)) migrate(request.result);
  };
  const database = await resultOf(request);
  database.onclose = database.onversionchange = onLost;
  const id = crypto.randomUUID();
  await transact(database, (store) => resultOf(store("writer").put(id, "id")));
  return (operation, values) =>
    transact(database, async (store) => {
      if ((await resultOf(store("writer").get("id"))) !== id)
        throw new Error("another tab has taken over the database");
      return JSON.stringify((await OPERATIONS[operation](store, ...JSON.parse(values))) ?? null);
    }).catch((error) => {
      // Safari can lose its link to the database while the page is in the background.
      if (["InvalidStateError", "UnknownError"].includes(error?.name)) onLost();
      throw error;
    });
}
