/** What a pupil sees around a match: the names, the animals, and the wait for the teacher. */

import { el } from "../dom.js";
import { animalChoices, face } from "../screens/animals.js";
import { gameInfo } from "../screens/app.js";
import {
  button,
  buttonRow,
  homeButton,
  icon,
  screenTitle,
  soundButton,
} from "../screens/controls.js";
import { goHome } from "../screens/navigation.js";
import { playerCards } from "../screens/players.js";
import { openReplay } from "../screens/replay.js";
import { openRules } from "../screens/rules.js";
import { emblem, gameName, tint } from "../screens/tiles.js";
import { language, t } from "../texts.js";

/** @import {Child} from "../dom.js" */
/** @import {TableClient} from "../screens/table_client.js" */
/** @import {PupilPage} from "./pupil_page.js" */
/** @import {NameInfo} from "./types.js" */

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
const pupilScreen = (title, ...content) =>
  el(
    "main",
    { class: "page pupil-page" },
    el("div", { class: "page-head" }, homeButton(goHome), screenTitle(title), soundButton()),
    content,
  );

/** @param {string} key */
const patience = (key) => el("p", { class: "patience" }, icon("hourglass"), t(key));

/** A name keeps its place when it is taken, so that none moves under a finger. @param {PupilPage} page */
export function namesScreen(page) {
  const [first] = page.mine;
  const names = page.names
    .filter(({ table, mine }) => !first || (table === first.table && !mine))
    .sort((a, b) => a.name.localeCompare(b.name, language()));
  const buttons = names.map((pupil) =>
    el(
      "button",
      {
        type: "button",
        class: "btn name-choice",
        "data-key": `pupil-${pupil.id}`,
        "aria-disabled": !pupil.free || null,
        onclick: () => page.pick(pupil),
      },
      pupil.animal ? face(pupil.animal) : icon("person"),
      el("span", null, pupil.name),
    ),
  );
  const alone = () => page.askForPartner(false);
  return pupilScreen(
    first ? t("class.pupil.partner", { name: first.name }) : t("class.pupil.touch_name"),
    names.length ? el("div", { class: "name-grid" }, buttons) : patience("class.pupil.no_names"),
    first && buttonRow(button("alone", "person", t("class.pupil.alone"), alone, "big")),
  );
}

/** @param {PupilPage} page @param {NameInfo} pupil */
export function animalScreen(page, pupil) {
  const mates = page.names.filter(({ table }) => table !== null && table === pupil.table);
  const taken = mates.flatMap(({ claimed, animal }) => (claimed && animal) || []);
  const usual = pupil.animal && !taken.includes(pupil.animal) ? pupil.animal : undefined;
  return pupilScreen(
    t("class.pupil.animal", { name: pupil.name }),
    animalChoices(usual, taken, (animal) => page.claim(pupil.id, animal)),
    buttonRow(button("not-me", "previous", t("class.pupil.not_me"), () => page.pick(null))),
  );
}

/** @param {PupilPage} page @param {TableClient | null} client */
export function readyScreen(page, client) {
  const { mine } = page;
  const { table } = mine[0];
  const faces = mine.map(({ animal }) => animal && face(animal, "win"));
  return pupilScreen(
    t("class.pupil.hello", { seats: mine.map(({ name }) => name) }),
    el(
      "div",
      { class: "pupil-place" },
      faces,
      table !== null && el("h2", null, t("class.table", { number: table + 1 })),
    ),
    client && nextGame(client),
    client && playerCards(client, client.table.players),
    patience(table === null ? "class.pupil.no_table" : "class.pupil.wait"),
    buttonRow(partnerButton(page)),
  );
}

/** A latecomer may need a tablet that is already in use. @param {PupilPage} page */
export function partnerButton(page, look = "") {
  const ask = () => page.askForPartner(true);
  return page.hasRoom && button("partner", "players", t("class.pupil.add"), ask, look);
}

/** @param {TableClient} client */
function nextGame(client) {
  const { game, options } = client.table.next;
  const info = gameInfo(game);
  return el(
    "section",
    { class: `class-game ${tint(info)}` },
    emblem(game),
    el("h2", null, gameName(game)),
    button("rules", "rules", t("shell.rules.title"), () => openRules(info, options)),
  );
}

/** Under the result of a match. @param {PupilPage} page @param {TableClient} client */
export function nextSteps(page, client) {
  const { code, classroom, next } = client.table;
  const { number, game } = client.round;
  const label = next.game === game ? t("shell.end.again") : gameName(next.game);
  const start = () => client.request({ type: "start" });
  return el(
    "div",
    { class: "next-steps" },
    classroom?.rematch && !classroom.paused && !next.problem
      ? button("again", "arrow-clockwise", label, start, "main big")
      : patience("class.pupil.wait"),
    buttonRow(
      button("replay", "replay", t("shell.replay.title"), () => openReplay(code, number, game)),
      partnerButton(page),
    ),
  );
}
