/** The only module that knows the routes, and the only one that uses the transport. */

import { el } from "./dom.js";
import { addTexts } from "./texts.js";

/**
 * How the page reaches its host, which may be a server or a Web Worker. A route is relative, with
 * its query: `api/games`, `art/sprite.svg?lang=fr&four_colour=0`.
 * @typedef {object} Transport
 * @property {(listener: ChannelListener) => Channel} open Opens a channel of protocol messages.
 *   The listener is never called before `open` has returned, nor after `close`.
 * @property {(route: string, init?: {method: string, body?: string, signal?: AbortSignal}) => Promise<Response>} fetch
 * @property {(route: string) => string} url The address, absolute or relative to the page, of what
 *   the browser loads or shows by itself: `art/…`, `static/…`, `t/CODE`, and `.` for home.
 *
 * @typedef {{send(message: object): void, close(): void}} Channel
 *
 * @typedef {object} ChannelListener
 * @property {() => string | undefined} [code] The table or class that it is for, once there is one.
 * @property {() => void} opened The channel awaits a greeting: at first, and again after `lost`.
 * @property {(frame: import("./types.js").Frame) => void} frame Any frame but `ping`, which the transport answers.
 * @property {() => void} lost Messages may have been lost. The transport reopens by itself.
 */

/** A phone may ask before it saves, so a file's address must outlive the tap. */
const KEEP_FILE_MS = 10 * 60 * 1000;

/** @type {Transport} */
let transport;

/** @param {Transport} chosen */
export function useTransport(chosen) {
  transport = chosen;
}

/** @param {ChannelListener} listener */
export const openChannel = (listener) => transport.open(listener);

/** @param {string} route */
const urlOf = (route) => new URL(transport.url(route), document.baseURI).href;

/** @param {string} route */
async function get(route) {
  const response = await transport.fetch(route);
  if (!response.ok) throw new Error(`${route} answered ${response.status}`);
  return response;
}

/** @param {string} route */
const getJson = async (route) => (await get(route)).json();

/** @type {(response: Response, name: string) => Promise<void>} */
export async function saveFile(response, name) {
  const href = URL.createObjectURL(await response.blob());
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

export const fetchGames = () => getJson("api/games");

/** Only a server has this route. @returns {Promise<string>} */
export const fetchVersion = async () => (await getJson("api/version")).client;

/** @param {string} lang */
export const fetchTexts = (lang) => getJson(`api/texts/${lang}`);

/** @typedef {{lang: string, fourColour: boolean}} CardStyle */

/** @type {(name: string, style?: CardStyle) => string} */
const artRoute = (name, style) =>
  `art/${name}.svg${style ? `?lang=${style.lang}&four_colour=${Number(style.fourColour)}` : ""}`;

/** @type {typeof artRoute} */
export const artUrl = (name, style) => urlOf(artRoute(name, style));

/** @param {CardStyle} style */
export const fetchSprite = async (style) => (await get(artRoute("sprite", style))).text();

/**
 * Opens the table to the local network if it is not yet, and this device may.
 * @type {(code: string, lang: string) => Promise<any>}
 */
export async function fetchInvitation(code, lang) {
  const route = `api/invite?table=${code}&lang=${lang}`;
  const invitation = await getJson(route);
  if (invitation.open || !invitation.may_open) return invitation;
  // A refusal comes with its reason, already in words.
  return (await transport.fetch(route, { method: "POST" })).json();
}

/** The home page's address, from that of an invitation to a table. @param {string} url */
export const homeOf = (url) => url.slice(0, url.lastIndexOf("t/"));

/** @type {(order: object, lang: string) => Promise<{refusal?: string, warning?: string}>} */
export async function downloadBooklet(order, lang) {
  const response = await post(`api/booklet?lang=${lang}`, order);
  if (!response.ok) return { refusal: (await response.json()).message };
  await saveFile(response, "carnet.pdf");
  return { warning: decodeURIComponent(response.headers.get("Carnet-Warning") ?? "") };
}

/** @type {(code: string, number: number) => Promise<any>} */
export const fetchReplay = (code, number) => getJson(`api/tables/${code}/games/${number}/replay`);

/** @type {(code: string, number: number) => Promise<void>} */
export async function downloadRecord(code, number) {
  const response = await get(`api/tables/${code}/games/${number}/record`);
  const name = /filename="(.+)"/.exec(response.headers.get("Content-Disposition") ?? "");
  await saveFile(response, name?.[1] ?? "");
}

export const fetchLabMenu = () => getJson("api/lab");

/** @type {(action: string, request: object, lang: string) => Promise<Response>} */
export const askLab = (action, request, lang) =>
  transport.fetch(`api/lab/${action}?lang=${lang}`, {
    method: "POST",
    body: JSON.stringify(request),
  });

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/** @param {string} path */
export function loadStyle(path) {
  const href = urlOf(`static/${path}.css`);
  const loading =
    styles.get(href) ??
    new Promise((onload, reject) => {
      const onerror = () => {
        styles.delete(href);
        link.remove();
        reject(new Error(`Could not load ${href}`));
      };
      const link = el("link", { rel: "stylesheet", href, onload, onerror });
      document.head.append(link);
    });
  styles.set(href, loading);
  return loading;
}

/** @type {(game: string) => Promise<import("./table/types.js").Layout>} */
export async function loadLayout(game) {
  const shared = ["pieces", "regions", "seats", "words", "moment"].map(
    (name) => `web/table/${name}`,
  );
  const [module] = await Promise.all([
    import(urlOf(`static/games/${game}/layout.js`)),
    ...[...shared, `games/${game}/layout`].map(loadStyle),
  ]);
  return module.default;
}

/**
 * The styles and texts of a part of the client that a family's first load leaves out.
 * @param {string} name
 */
export async function loadPart(name) {
  const [texts] = await Promise.all([getJson(`api/area/${name}`), loadStyle(`web/css/${name}`)]);
  addTexts(name, texts);
}

/** @type {(route: string, body: object, signal?: AbortSignal) => Promise<Response>} */
const post = (route, body, signal) =>
  transport.fetch(route, { method: "POST", body: JSON.stringify(body), signal });

/** @type {(links: string[]) => Promise<string[]>} */
export async function fetchQrCodes(links) {
  const response = await post("api/qr", links);
  if (!response.ok) throw new Error(`api/qr answered ${response.status}`);
  return response.json();
}

/**
 * @param {object} order
 * @param {{lang: string, file: string, signal: AbortSignal, onProgress(done: number): void}} how
 * @returns {Promise<{refusal?: string, warning?: string}>}
 */
export async function downloadClassBooklets(order, { lang, file, signal, onProgress }) {
  const response = await post(`api/booklets?lang=${lang}`, order, signal);
  if (!response.ok) return { refusal: (await response.json()).message };
  for await (const { done, pdf, warning, message } of jsonLines(response)) {
    if (message) return { refusal: message };
    if (pdf) {
      const bytes = Uint8Array.from(atob(pdf), (byte) => byte.charCodeAt(0));
      await saveFile(new Response(bytes, { headers: { "Content-Type": "application/pdf" } }), file);
      return { warning };
    }
    onProgress(done);
  }
  throw new Error("api/booklets was cut short");
}

/** @param {Response} response */
async function* jsonLines(response) {
  const [reader, decoder] = [response.body?.getReader(), new TextDecoder()];
  let rest = "";
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    const lines = (rest + decoder.decode(read.value, { stream: true })).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}

/**
 * A class's page. The `secret` follows a #, so it is in no request and no proxy's log.
 * @typedef {{role: "teacher" | "pupil", code: string, secret: string}} ClassPlace
 */

/** Relative to the home page. @param {ClassPlace} place */
export const classRoute = ({ role, code, secret }) =>
  `${role === "teacher" ? "class" : "c"}${code && `/${code}`}${secret && `#${secret}`}`;

/** @param {ClassPlace} place */
export const classUrl = (place) => urlOf(classRoute(place));

/** @type {(place: ClassPlace, how: "pushState" | "replaceState") => void} */
export const showClassAddress = (place, how) => history[how](null, "", classUrl(place));

/** @returns {ClassPlace | null} */
export function classInAddress() {
  const route = location.pathname.slice(new URL(urlOf(".")).pathname.length);
  const [, kind, code = ""] = /^(class|c)(?:\/(\w*))?\/?$/.exec(route) ?? [];
  if (!kind) return null;
  const role = kind === "class" ? "teacher" : "pupil";
  return { role, code: code.toUpperCase(), secret: location.hash.slice(1) };
}

/** @param {string | null} code The table to put in the address bar, or null for home. */
export function showAddress(code) {
  const address = urlOf(code ? `t/${encodeURIComponent(code)}` : ".");
  if (address !== location.href) history.pushState(null, "", address);
}

/** @returns {number} How many sheets were open when the current history entry was made. */
export const depthInHistory = () => history.state?.sheets ?? 0;

/** @param {number} sheets */
export const pushSheetEntry = (sheets) => history.pushState({ sheets }, "");

export const goBack = () => history.back();

export function codeInAddress() {
  const [before, after = ""] = location.href.split(urlOf("t/"));
  return before ? undefined : /^[^/?#]+/.exec(after)?.[0].toUpperCase();
}
