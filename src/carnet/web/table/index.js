/** The card table. It draws views and sends actions, and knows no game but through its layout. */

import { el } from "../dom.js";
import { Table } from "./table.js";

/** @import {Refusal} from "../types.js" */

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** @type {(path: string) => Promise<unknown>} */
function loadSheet(path) {
  const { href } = new URL(path, import.meta.url);
  const loading =
    sheets.get(href) ??
    new Promise((onload, reject) => {
      const onerror = () => {
        sheets.delete(href);
        link.remove();
        reject(new Error(`Could not load ${href}`));
      };
      const link = el("link", { rel: "stylesheet", href, onload, onerror });
      document.head.append(link);
    });
  sheets.set(href, loading);
  return loading;
}

/**
 * The table fills `element`, which must have a size of its own.
 * @param {HTMLElement} element
 * @param {{game: string, send: (seat: number, action: string) => Promise<Refusal | null>}} setup
 */
export async function mountTable(element, { game, send }) {
  const folder = `../../games/${game}`;
  const [layout] = await Promise.all([
    import(`${folder}/layout.js`),
    ...["pieces.css", "seats.css", "words.css", `${folder}/layout.css`].map(loadSheet),
  ]);
  return new Table(element, game, layout.default, send);
}
