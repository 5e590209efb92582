/** Browsers start sound, speech and sometimes video only while they handle a gesture. */

/**
 * Calls `listener` before the page handles each gesture, and again after: the gesture may be the
 * one that turns the sound on.
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onGesture(listener, signal) {
  // A drag ends with no click.
  for (const gesture of ["pointerup", "touchend", "click", "keydown"])
    for (const capture of [true, false])
      addEventListener(gesture, listener, { capture, passive: true, signal });
}
