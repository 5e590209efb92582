/** Nobody touches a shared screen, so it would go dark in mid-game. Needs https or localhost. */

/** @returns {() => void} Lets the screen sleep again. */
export function keepAwake() {
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let lock;
  // compat wakeLock, request, release: where there is none, the screen may sleep.
  // A lock is lost whenever the page is hidden.
  const take = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
  };
  take();
  document.addEventListener("visibilitychange", take);
  return () => {
    document.removeEventListener("visibilitychange", take);
    lock?.then((held) => held?.release());
  };
}
