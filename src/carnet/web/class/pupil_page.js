/** A pupil's tablet: it takes one name or two, and goes to whichever table the teacher gives them. */

import { showClassAddress } from "../api.js";
import { app, refresh } from "../screens/app.js";
import { notify } from "../screens/notices.js";
import { TableClient } from "../screens/table_client.js";
import { keepAwake } from "../screens/wake_lock.js";
import { isMutedByTeacher, muteByTeacher } from "../settings.js";
import { playSound } from "../sound.js";
import { t } from "../texts.js";
import { silence, speak } from "../voice.js";
import { ClassClient } from "./class_client.js";
import {
  animalScreen,
  namesScreen,
  nextSteps,
  partnerButton,
  readyScreen,
} from "./pupil_screens.js";
import { saveClass, savedClass } from "./saved_classes.js";

/** @import {ClassPlace} from "../api.js" */
/** @import {FrameOfClass, NameInfo, NamesFrame} from "./types.js" */

/** A table closes so when the teacher moves a pupil, and the class then names another. */
const MOVED = ["removed", "erased", "no_table"];

/** The class remembers the seat, so the device keeps nothing of the table, and credits no profile. */
class ClassTableClient extends TableClient {
  save() {}
}

export class PupilPage extends ClassClient {
  /** @type {NameInfo[]} */
  names = [];
  /** The pupil who has touched their name, and not yet an animal. @type {number | null} */
  pickedId = null;
  /** The tablet is asking for its second pupil. */
  wantsPartner = false;

  #answered = false;
  #claiming = false;
  #token = "";
  #invitation;
  #letSleep = keepAwake(() => this.names);

  /** @param {ClassPlace} place A printed card's secret ends with its pupil's id. */
  constructor(place) {
    super(place);
    const [typed, card] = place.secret.split("-");
    const known = savedClass("pupil", place.code);
    this.#invitation = typed || known?.invitation;
    this.pickedId = Number(card) || null;
    // With storage blocked, a reload finds the invitation in the address.
    this.place = { ...place, secret: typed };
    showClassAddress(this.place, "replaceState");
    const greeting = { code: place.code, token: known?.token, invitation: this.#invitation };
    this.connect({ type: "enter_class", ...greeting }, (frame) => this.#receive(frame));
  }

  get mine() {
    return this.names.filter(({ mine }) => mine);
  }

  get hasRoom() {
    return this.names.some(({ free }) => free);
  }

  /** @returns {[string, () => HTMLElement] | null} */
  screen() {
    const client = app.client?.answered && !app.client.closed ? app.client : null;
    this.#mute(client?.table.classroom?.muted ?? false);
    if (this.closed || !this.#answered) return ["class waiting", () => this.waitingScreen()];
    const picked = this.names.find(({ id }) => id === this.pickedId);
    if (picked) return [`class animal ${picked.id}`, () => animalScreen(this, picked)];
    if (!this.mine.length || this.wantsPartner)
      return [`class names ${this.mine.length}`, () => namesScreen(this)];
    const failed = app.client?.closed && !MOVED.includes(app.client.closed);
    if (failed || client?.table.round) return null;
    return ["class ready", () => readyScreen(this, client)];
  }

  /** @param {TableClient} client */
  nextSteps(client) {
    return nextSteps(this, client);
  }

  inviteButton() {
    return partnerButton(this, "tall");
  }

  /** @param {NameInfo | null} pupil */
  pick(pupil) {
    if (pupil && !pupil.free) return void notify(this.#whyNot(pupil), "close");
    this.pickedId = pupil?.id ?? null;
    refresh();
    if (pupil) speak(t("class.pupil.animal", { name: pupil.name }), { interrupt: true });
  }

  /** Two quick taps on two animals take the first. @param {number} pupil @param {string} animal */
  async claim(pupil, animal) {
    if (this.#claiming) return;
    this.#claiming = true;
    const done = await this.ask({ type: "claim", pupil, animal });
    this.#claiming = false;
    if (done) playSound("right");
  }

  /** @param {boolean} wanted */
  askForPartner(wanted) {
    this.wantsPartner = wanted;
    refresh();
  }

  close() {
    super.close();
    this.#letSleep();
    this.#mute(false);
  }

  /** @param {boolean} on */
  #mute(on) {
    if (on && !isMutedByTeacher()) silence();
    muteByTeacher(on);
  }

  /** @param {NameInfo} pupil */
  #whyNot({ claimed, table }) {
    if (claimed) return t("refusals.name_taken");
    return t(this.mine[0]?.table === table ? "refusals.tablet_full" : "refusals.other_table");
  }

  /** @param {FrameOfClass} frame */
  #receive(frame) {
    if (frame.type === "welcome") {
      const { code, token } = frame;
      this.#token = token;
      saveClass("pupil", { code, token, invitation: this.#invitation, at: Date.now() });
    } else if (frame.type === "names") this.#takeNames(frame);
    else if (frame.type === "closed") this.#goToTable(null);
  }

  /** @param {NamesFrame} frame */
  #takeNames({ names, table }) {
    const held = this.mine.map(({ id }) => id);
    [this.names, this.#answered] = [names, true];
    // The teacher has undone a wrong choice, so the right name is still to be touched.
    if (names.some(({ id, free }) => free && held.includes(id))) this.wantsPartner = true;
    const picked = names.find(({ id }) => id === this.pickedId);
    if (picked?.mine) this.wantsPartner = true;
    // The screen changes first, and would cut the voice short.
    else if (picked && !picked.free) queueMicrotask(() => notify(this.#whyNot(picked), "close"));
    if (!picked?.free) this.pickedId = null;
    this.wantsPartner &&= this.hasRoom && this.mine.length > 0;
    this.#goToTable(table);
  }

  /** @param {string | null} code */
  #goToTable(code) {
    const { client } = app;
    if (client?.saved.code === code && !MOVED.includes(client.closed ?? "")) return;
    client?.close();
    const seat = { token: this.#token, screen: true, game: null, together: true, at: 0 };
    app.client = code ? new ClassTableClient(code, true, { ...seat, code, profiles: {} }) : null;
  }
}
