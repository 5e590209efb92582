/** Asks the laboratory's host. Whatever goes wrong comes back in words for the reader. */

import { askLab } from "../api.js";
import { language, t } from "../texts.js";

export class LabProblem extends Error {
  /** @param {string} message @param {boolean} busy Asking again soon may be enough. */
  constructor(message, busy = false) {
    super(message);
    this.busy = busy;
  }
}

/**
 * @template T
 * @param {string} action
 * @param {object} request
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<T>} Rejects only with a `LabProblem`.
 */
export async function ask(action, request, read = (response) => response.json()) {
  let problem = new LabProblem(t("laboratory.refusals.unreachable"));
  try {
    const response = await askLab(action, request, language());
    if (response.ok) return await read(response);
    problem = new LabProblem((await response.json()).message, response.status === 429);
  } catch {
    // There was no answer, or it was a proxy's own page.
  }
  throw problem;
}
