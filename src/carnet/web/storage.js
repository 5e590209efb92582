/** What this browser remembers. It survives garbage, and blocked storage (until the next load). */

const PREFIX = "carnet.";
const VERSION = 1;

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * The value kept under `name`, or `fallback` if there is none that `isSound` accepts.
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @param {(value: any) => boolean} isSound
 * @returns {T}
 */
export function recall(name, fallback, isSound) {
  try {
    const { version, value } = JSON.parse(
      unsaved.get(name) ?? localStorage.getItem(PREFIX + name) ?? "",
    );
    return version === VERSION && isSound(value) ? value : fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} name @param {unknown} value @returns {boolean} Whether it will outlive the page. */
export function remember(name, value) {
  const text = JSON.stringify({ version: VERSION, value });
  try {
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
  return !unsaved.has(name);
}

/** The browser refused it, so it will not outlive the page. @param {string} name */
export const isUnsaved = (name) => unsaved.has(name);

/** @param {string} name */
export function forget(name) {
  unsaved.delete(name);
  try {
    localStorage.removeItem(PREFIX + name);
  } catch {
    // Blocked storage holds nothing.
  }
}

/** @returns {string[]} */
export function storedNames() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
