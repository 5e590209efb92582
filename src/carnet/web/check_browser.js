/** Tells a browser that is too old so, in its language. Any browser can run this file: it is ES5. */

/**
 * Shows why, and keeps the page from starting. The pocket edition calls it too.
 * @param {string} reason A key of the notices in page.html.
 */
function turnBrowserAway(reason) {
  var page = document.documentElement;
  if (page.hasAttribute("data-unable")) return;
  var name = "unable-".concat(reason, "-");
  var notice =
    document.getElementById(name.concat((navigator.language || "").slice(0, 2))) ||
    document.getElementById(name.concat(page.lang));
  page.setAttribute("data-unable", "");
  /** @type {HTMLElement} */ (notice).removeAttribute("hidden");
}

// Of all that the client needs, these came last: in Safari 15.4, Chrome 93 and Firefox 98.
if (!("hasOwn" in Object && "at" in [] && "HTMLDialogElement" in window))
  turnBrowserAway("browser");
