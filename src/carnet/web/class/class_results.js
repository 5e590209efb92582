/** What the laboratory needs of the classes that this device teaches. */

import { Connection } from "../connection.js";
import { classesOf } from "../screens/saved_state.js";

/** @import {FrameOfClass, Result} from "./types.js" */

export const savedClasses = () => classesOf("teacher");

/**
 * The matches that the class's tables played to their end. Rejects if the class does not answer.
 * @param {string} code
 * @returns {Promise<Result[]>}
 */
export async function classResults(code) {
  const token = savedClasses().find((saved) => saved.code === code)?.token;
  /** @type {Result[]} */
  let results = [];
  const connection = new Connection(
    { type: "enter_class", code, token },
    {
      /** @param {FrameOfClass} frame */
      frame(frame) {
        if (frame.type === "results") results = frame.results;
      },
      lost: () => connection.close(),
    },
  );
  const refused = await connection.request({ type: "results" });
  connection.close();
  if (refused) throw new Error(`class ${code} gave no results: ${refused.code}`);
  return results;
}
