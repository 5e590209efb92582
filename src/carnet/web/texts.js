// The catalogue in the browser: it makes the same sentences as carnet.texts.

/** @typedef {{names: string[], you: number | null}} Who */
/** @typedef {Record<string, any>} Params */

const PLACEHOLDER = /(\b(?:[Dd]e|[Qq]ue) )?\{(\w+)(?::(\w+))?\}/g;
const SENTENCE_START = /(?:^|[.!?]\s|[«“]\s?)$/;
// French drops the e of de and que before a vowel sound: d’Éloi, d’Yves, d’Hugo, but de Yanis.
const VOWEL_SOUND = /^(?:[aeiouœæ]|y[^aeiou]|h(?:e|u[bg]|ip|o[nr]))/;
const PLAYERS = ["seat", "target", "seats", "others"];
const CARD_WORDS = ["card", "taken", "cards", "rank", "suit"];
/** @type {Who} */
const NOBODY = { names: [], you: null };

let lang = "fr";
/** @type {Params} */
let data = {};
/** The areas that were loaded after the catalogue. @type {Map<string, Record<string, Params>>} */
const added = new Map();

/** @param {string} code "fr" or "en" @param {Params} catalogue */
export function useTexts(code, catalogue) {
  lang = code;
  data = { ...catalogue };
  for (const [area, byLanguage] of added) data[area] = byLanguage[lang];
}

/** @param {string} area @param {Record<string, Params>} byLanguage */
export function addTexts(area, byLanguage) {
  added.set(area, byLanguage);
  useTexts(lang, data);
}

export function language() {
  return lang;
}

/** The string, list or table under a dotted key. @param {string} key @returns {any} */
export function entry(key) {
  return key.split(".").reduce(child, data);
}

/** @param {string} key */
export function has(key) {
  return entry(key) !== undefined;
}

/** @param {string} key @param {Params} [params] @param {Who} [who] @returns {string} */
export function t(key, params, who) {
  const said = say(entry(key), params, who);
  if (said === null) console.error(`the ${lang} catalogue has no text ${key}`);
  return said ?? key;
}

/**
 * A game's own text, or else the shared one.
 * @param {string} game @param {string} key @param {Params} [params] @param {Who} [who]
 */
export function gameText(game, key, params, who) {
  return t(gameKey(game, key), params, who);
}

/**
 * Null for an event with no sentence, or about cards that the reader did not see.
 * @param {string} game @param {Params} event @param {Who} who
 */
export function narrate(game, event, who) {
  if (event.cards?.includes(null)) return null;
  return say(entry(gameKey(game, `events.${event.type}`)), event, who) || null;
}

/** @param {string} game @param {string} code @param {Params} [details] @param {Who} [who] */
export function refusal(game, code, details, who) {
  return say(entry(gameKey(game, `refusals.${code}`)), details, who) || t("refusals.illegal");
}

/**
 * Who won and why, from a finished game's view and what its room says of it.
 * @param {string} game @param {Params} view @param {Who} who
 * @param {{stopped_by?: string | null, played?: boolean, guided?: boolean}} [match]
 */
export function ending(game, view, who, { stopped_by: stoppedBy, played = true, guided } = {}) {
  const { winners, losers, scores, reason } = view.outcome;
  const state = {
    ...view.options,
    ...view.facts,
    reason,
    everyone: winners.length === view.players && view.players > 1,
    out: view.out.length,
    score: Math.max(...scores),
  };
  /** @param {string} key @param {number[]} seats */
  const about = (key, seats) =>
    say(entry(gameKey(game, `endings.${key}`)), { ...state, seats }, who) ?? "";
  const cause = about(stoppedBy ? `stopped_by.${stoppedBy}` : reason, winners);
  if (!played) {
    const unplayed = about(guided ? "abandoned" : "unplayed", []);
    return { title: t("endings.no_result"), why: `${cause} ${unplayed}` };
  }
  const why = [cause, about("standing", winners)];
  if (losers.length) why.push(about("losers", losers));
  return { title: about("title", winners), why: why.filter(Boolean).join(" ") };
}

/**
 * By seat, the cards held or the points that decided a finished game; or else nothing.
 * @param {string} game @param {import("./types.js").View} view @returns {string[]}
 */
export function endingCounts(game, { zones, players, options, outcome }) {
  const scores = outcome?.scores ?? [];
  if (has(`games.${game}.endings.held`)) {
    return Array.from({ length: players }, (_, seat) => {
      const own = Object.keys(zones).filter((zone) => zone.endsWith(`/${seat}`));
      return t(`games.${game}.endings.held`, { count: own.flatMap((zone) => zones[zone]).length });
    });
  }
  if (!scores.some(Boolean) && !has(`games.${game}.endings.points`)) return [];
  return scores.map((count) => gameText(game, "endings.points", { ...options, count }));
}

/** The rules as they stand under these house rules. @param {string} game @param {Params} [options] */
export function rulesOf(game, options) {
  const inForce = { ...entry(`games.${game}.defaults`), ...options };
  const page = entry(`games.${game}.rules`) ?? {};
  /** @param {unknown[]} entries */
  const said = (entries = []) => entries.map((one) => say(one, inForce) ?? "").filter(Boolean);
  return {
    material: say(page.material, inForce) ?? "",
    aim: say(page.aim, inForce) ?? "",
    play: said(page.play),
    cards: said(page.cards),
    calls: said(page.calls),
    end: said(page.end),
    rulings: said(page.rulings),
  };
}

/** @param {string} game @param {string} option */
export function optionName(game, option) {
  return say(entry(`games.${game}.options.${option}.name`)) || option;
}

/**
 * Any value that an option accepts, in plain words.
 * @param {string} game @param {string} option @param {unknown} value
 */
export function optionValue(game, option, value) {
  const values = entry(`games.${game}.options.${option}.values`);
  return say(values, { word: value, value, count: value }) || String(value);
}

/** With no article, for a label: « Dame de cœur ». @param {string | null} card */
export function cardName(card) {
  return card === null ? t("cards.face_down") : (say("{card:name}", { card }) ?? card);
}

/** @param {{name?: string | null, animal: string, twin?: number}} player */
export function playerName(player) {
  const name = player.name || t(`cards.animals.${player.animal}`);
  return player.twin ? `${name} ${player.twin}` : name;
}

/** @param {any} table @param {string} key */
function child(table, key) {
  return isTable(table) && Object.hasOwn(table, key) ? table[key] : undefined;
}

/** @param {unknown} value */
function isTable(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {string} game @param {string} key */
function gameKey(game, key) {
  return has(`games.${game}.${key}`) ? `games.${game}.${key}` : key;
}

/**
 * Null if the entry has no variant for these parameters.
 * @param {any} found @param {Params} [given] @param {Who} [who] @returns {string | null}
 */
function say(found, given, who = NOBODY) {
  const params = { ...given };
  for (const name of ["seats", "cards"]) {
    if (Array.isArray(params[name])) params.count ??= params[name].length;
  }
  if (Array.isArray(params.seats)) params.others ??= params.seats.filter((s) => s !== who.you);
  let chosen = found;
  while (isTable(chosen)) {
    const table = chosen;
    const key = variants(table, params, who.you).find((name) => Object.hasOwn(table, name));
    chosen = key === undefined ? null : table[key];
  }
  if (typeof chosen !== "string") return null;
  return chosen.replace(PLACEHOLDER, (whole, before = "", name, form, offset) => {
    if ((params[name] ?? null) === null) return whole;
    const opens = !before && SENTENCE_START.test(chosen.slice(0, offset));
    return fill({ before, name, form, opens }, params, who.names);
  });
}

/**
 * The keys that apply, the most telling first.
 * @param {Params} table @param {Params} params @param {number | null} you
 */
function variants(table, params, you) {
  const truths = Object.entries(params).flatMap(([name, value]) =>
    inKeys(value).map((word) => `${name}=${word}`),
  );
  const keys = Object.keys(table).filter((key) => truths.includes(key));
  if (typeof you === "number") {
    if (("seat" in params ? [params.seat] : (params.seats ?? [])).includes(you)) keys.push("you");
    if (params.target === you) keys.push("to_you");
  }
  if ("word" in params) keys.push(...inKeys(params.word));
  const size = typeof params.count === "number" ? Math.abs(params.count) : Number.NaN;
  if (lang === "fr" ? size < 2 : size === 1) keys.push("one");
  return [...keys, "other"];
}

/** @param {unknown} value */
function inKeys(value) {
  return value === null ? ["null", "None"] : [String(value)];
}

/**
 * @param {{before: string, name: string, form?: string, opens: boolean}} placeholder
 * @param {Params} params @param {string[]} names
 */
function fill({ before, name, form, opens }, params, names) {
  const values = [params[name]].flat();
  let text;
  if (PLAYERS.includes(name)) {
    text = join(values.map((seat) => player(seat, names)));
  } else if (form === "seconds") {
    const count = Math.max(...values) / 1000;
    text = t("cards.seconds", {
      count,
      number: String(count).replace(".", data.cards.decimal_mark),
    });
  } else if (form || CARD_WORDS.includes(name)) {
    text = join(values.map((value) => cardWord(value, form, params.count ?? 1)));
    if (opens) text = text.charAt(0).toUpperCase() + text.slice(1);
    if (lang === "fr" && before === "de " && text.startsWith("le ")) return `du${text.slice(2)}`;
  } else {
    return before + join(values.map(String));
  }
  const plain = text.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
  const elides = before && lang === "fr" && VOWEL_SOUND.test(plain.toLowerCase());
  return elides ? `${before.slice(0, -2)}’${text}` : before + text;
}

/** @param {unknown} seat @param {string[]} names */
function player(seat, names) {
  if (typeof seat !== "number") return String(seat);
  return names[seat] ?? t("cards.seat", { number: seat + 1 });
}

/**
 * A rank, a suit or a card, told apart by their codes.
 * @param {unknown} value @param {string | undefined} form @param {number} count
 */
function cardWord(value, form, count) {
  const code = String(value);
  const { ranks, suits, numbers } = data.cards;
  const forms = child(ranks, code) ?? child(suits, code);
  if (child(ranks, code) && form === "counted") {
    return count === 1 ? forms.a : `${numbers[count] ?? count} ${forms.plural}`;
  }
  if (forms) return forms[form ?? "name"] ?? forms.name;
  const rank = code.slice(0, -1) === "1" ? data.cards.ace_as_one : child(ranks, code.slice(0, -1));
  const suit = child(suits, code.slice(-1));
  if (!rank || !suit) return value === null ? t("cards.hidden") : code;
  return t("cards.card", { value: form === "name" ? rank.name : rank.the, family: suit.name });
}

/** @param {string[]} items @returns {string} */
function join(items) {
  if (items.length < 2) return items.join("");
  return t("cards.list", { first: items.slice(0, -1).join(", "), last: items.at(-1) });
}
