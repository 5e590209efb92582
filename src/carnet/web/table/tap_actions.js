/** Which taps make which action. It is read from the controls, so a layout says it only once. */

/** @import {Control} from "./types.js" */

/** Two cards may be named in either order. @type {(action: string) => string} */
export function normal(action) {
  const [verb, ...words] = action.split(" ");
  const allCards = words.every((word) => /^\w{1,2}[SHDC]$/.test(word));
  return allCards ? [verb, ...words.sort()].join(" ") : action;
}

/**
 * What a tap on `control` would send, with `picked` picked up.
 * @type {(control: Control, picked: string | null) => string | null}
 */
export function actionOf(control, picked) {
  const second = picked !== null && picked !== control.id ? control.after?.(picked) : null;
  return second ?? control.action ?? null;
}

/**
 * The control to tap next on the way to `action`.
 * @type {(controls: Control[], picked: string | null, action: string) => Control | undefined}
 */
export function nextTap(controls, picked, action) {
  const wanted = normal(action);
  /** @type {(control: Control, first: string | null) => boolean} */
  const makes = (control, first) => normal(actionOf(control, first) ?? "") === wanted;
  const last = controls.find((control) => makes(control, picked));
  if (last) return last;
  // The player's own cards are laid down last, and are the natural place to start.
  const first = [...controls]
    .reverse()
    .find(
      (control) =>
        (control.opens && action.startsWith(control.opens)) ||
        (control.picks && controls.some((second) => makes(second, control.id))),
    );
  // A wrong card is up, and the right one would be sent with it: put it down first.
  if (first && actionOf(first, picked)) return controls.find(({ id }) => id === picked);
  return first;
}

/**
 * Whether some legal action starts or ends with this control.
 * @type {(control: Control, controls: Control[], legal: Set<string>) => boolean}
 */
export function isPlayable(control, controls, legal) {
  if (control.lit !== undefined) return control.lit;
  const opens = control.opens;
  if (opens) return [...legal].some((action) => action.startsWith(opens));
  if (control.action) return legal.has(normal(control.action));
  return controls.some(({ id }) => legal.has(normal(actionOf(control, id) ?? "")));
}
