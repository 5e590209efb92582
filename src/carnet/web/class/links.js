/** The addresses by which other devices reach a class, and their QR codes. */

import { classRoute, fetchInvitation, fetchQrCodes, homeOf } from "../api.js";
import { refresh } from "../screens/app.js";
import { language, t } from "../texts.js";

/** @import {ClassPlace} from "../api.js" */
/** @import {TeacherPage} from "./teacher_page.js" */

export class Links {
  /** The home page's addresses, the one in use first. @type {string[]} */
  homes = [];
  /** Why there is none. */
  problem = "";
  wereOpened = false;
  /** By link. Null while it is being drawn. @type {Map<string, string | null>} */
  #qrCodes = new Map();
  #page;

  /** @param {TeacherPage} page */
  constructor(page) {
    this.#page = page;
  }

  /** Opens the computer to the local network, if it is not yet. */
  async open() {
    this.wereOpened = true;
    const answer = await fetchInvitation(this.#page.place.code, language()).catch(() => ({
      message: t("shell.invite.failed"),
    }));
    /** @type {{url: string}[]} */
    const found = answer.open ? [answer, ...(answer.others ?? [])] : [];
    const homes = found.map(({ url }) => homeOf(url));
    const inUse = homes.filter((home) => home === this.homes[0]);
    this.homes = [...new Set([...inUse, ...homes])];
    this.problem = homes.length ? "" : (answer.message ?? t("shell.invite.not_open"));
    for (const [link, qr] of this.#qrCodes) if (!qr) this.#qrCodes.delete(link);
    refresh();
  }

  tryNextAddress() {
    this.homes = [...this.homes.slice(1), this.homes[0]];
    refresh();
  }

  /**
   * The links of these places, or null until they all have their QR code.
   * @param {Omit<ClassPlace, "code">[]} places
   * @returns {{url: string, qr: string}[] | null}
   */
  of(places) {
    const [{ code }, [home]] = [this.#page.place, this.homes];
    if (!home) return null;
    const urls = places.map((place) => home + classRoute({ ...place, code }));
    this.#draw(urls.filter((url) => !this.#qrCodes.has(url)));
    const links = urls.map((url) => ({ url, qr: this.#qrCodes.get(url) ?? "" }));
    return links.every(({ qr }) => qr) ? links : null;
  }

  /** @param {string[]} urls */
  async #draw(urls) {
    if (!urls.length) return;
    for (const url of urls) this.#qrCodes.set(url, null);
    try {
      const drawn = await fetchQrCodes(urls);
      for (const [at, url] of urls.entries()) this.#qrCodes.set(url, drawn[at]);
    } catch {
      this.problem = t("shell.invite.failed");
    }
    refresh();
  }
}
