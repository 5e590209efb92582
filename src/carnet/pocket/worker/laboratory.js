/** The Web Worker that answers the laboratory. page/laboratory_worker.js is its other end. */

import { startPython } from "./python.js";

/** pocket/laboratory.py, once Python has started. @type {Promise<any> | undefined} */
let starting;

addEventListener("message", async ({ data: { id, python, cacheName, action, body, lang } }) => {
  starting ??= startPython(python, cacheName, () => {}).then((pyodide) =>
    pyodide.pyimport("carnet.pocket.laboratory"),
  );
  const answer = (await starting).answer(action, body, lang);
  postMessage({ id, answer: answer.toJs() });
  answer.destroy();
});

// An error that nothing catches reaches the page, which ends this worker.
addEventListener("unhandledrejection", ({ reason }) => reportError(reason));
