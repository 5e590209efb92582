/** What the pocket edition needs beyond web/check_browser.js, which has run. This too is ES5. */

// biome-ignore lint/complexity/useArrowFunction: an old browser has no arrow functions.
(function () {
  /** A browser that knows module workers reads their `type`, even if the address is wrong. */
  function hasModuleWorkers() {
    var read = false;
    var options = {
      /** @returns {"module"} */
      get type() {
        read = true;
        throw new Error("no worker is wanted");
      },
    };
    try {
      new Worker("", options);
    } catch (_) {}
    return read;
  }

  /** @param {string} name */
  function exists(name) {
    return name in window;
  }

  // compat AbortSignal: it is older than everything that is checked before it.
  function isAble() {
    var needed = ["WebAssembly", "DecompressionStream", "Worker", "structuredClone"];
    return (
      needed.every(exists) && "locks" in navigator && "timeout" in AbortSignal && hasModuleWorkers()
    );
  }

  // compat isSecureContext: where it is unknown, the browser is told that it is too old.
  var secure = window.isSecureContext !== false && location.protocol !== "file:";
  if (!secure) turnBrowserAway("insecure");
  else if (!isAble()) turnBrowserAway("browser");
})();
