/** One tab plays at a time. The lock, like the saved games, belongs to the whole origin. */

const LOCK = "carnet tab";
/** After a reload, the page before this one may hold the lock a moment longer. */
const RELOAD_MS = 1000;

/**
 * @param {() => void} onHeld
 * @param {() => void} onElsewhere Another tab has the lock, or has just taken it.
 */
export async function holdTabLock(onHeld, onElsewhere) {
  /** @param {Lock | null} lock */
  const hold = (lock) => lock && new Promise(onHeld);
  try {
    await navigator.locks.request(LOCK, { ifAvailable: true }, hold);
    await navigator.locks.request(LOCK, { signal: AbortSignal.timeout(RELOAD_MS) }, hold);
  } catch (/** @type {any} */ error) {
    // A browser that forbids storage forbids locks too.
    if (error.name === "SecurityError") throw error;
    onElsewhere();
  }
}

/** The reload also brings the tab up to date, with its game and with the site's version. */
export async function takeOverTab() {
  await navigator.locks.request(LOCK, { steal: true }, () => {});
  location.reload();
}
