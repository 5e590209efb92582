/** The faces that children pull at each other at a shared table: sending one, and showing it. */

import { el, setChildren } from "../dom.js";
import { playSound } from "../sound.js";
import { playerName, t } from "../texts.js";
import { face } from "./animals.js";
import { iconButton, toggle } from "./controls.js";
import { openSheet } from "./sheets.js";

/** @import {Face, FaceFrame, PlayerInfo} from "../types.js" */
/** @import {TableClient} from "./table_client.js" */

/** Each is also a mood of the animals. @type {Face[]} */
const FACES = ["happy", "laughing", "love", "surprised", "sad"];
export const FACE_MS = 3000;
const MOST_SHOWN = 3;

/** @param {TableClient} client */
const maySend = ({ saved, table, mine }) =>
  saved.together && table.faces_allowed && mine.length > 0;

/** @param {TableClient} client */
export function facesButton(client) {
  const open = () => openFaces(client);
  return maySend(client) && iconButton("faces", "smile", t("shell.faces.title"), open);
}

/** @param {TableClient} client */
export function facesSwitch(client) {
  const { host, next } = client.table;
  const asked = client.unanswered("change").filter((change) => "faces" in change);
  const help = t("shell.faces.help");
  return (
    host &&
    client.saved.together &&
    toggle(
      { key: "allow-faces", icon: "smile", label: t("shell.faces.allow"), help },
      Boolean(asked.at(-1)?.faces ?? next.faces),
      (faces) => client.change({ type: "change", faces }),
    )
  );
}

/** A row for each of this device's players. @param {TableClient} client */
function openFaces(client) {
  /** @type {(player: PlayerInfo, close: () => void) => HTMLElement} */
  const row = (player, close) =>
    el(
      "div",
      { class: "face-row", role: "group", "aria-label": playerName(player), "data-key": player.id },
      FACES.map((name) => {
        const onclick = () => {
          close();
          client.ask({ type: "face", player: player.id, face: name });
        };
        const label = t(`shell.faces.names.${name}`);
        const attributes = { type: "button", class: "animal-choice", "data-key": `face-${name}` };
        return el(
          "button",
          { ...attributes, "aria-label": label, title: label, onclick },
          face(player.animal, name),
        );
      }),
    );
  openSheet({
    name: "faces",
    title: () => t("shell.faces.title"),
    body: (close) => (maySend(client) ? client.mine.map((player) => row(player, close)) : null),
  });
}

/** The latest faces, oldest first. @type {{player: PlayerInfo, name: Face}[]} */
let shown = [];

/** Over the top bar of any screen, where it hides no card. @param {TableClient} client @param {FaceFrame} frame */
export function showFace(client, { player: id, face: name }) {
  const player = client.table.players.find((each) => each.id === id);
  if (!player) return;
  const pulled = { player, name };
  shown = [...shown.filter((each) => each.player.id !== id), pulled].slice(-MOST_SHOWN);
  drawFaces();
  playSound("tick");
  setTimeout(() => {
    shown = shown.filter((each) => each !== pulled);
    drawFaces();
  }, FACE_MS);
}

function drawFaces() {
  const faces = shown.map(({ player, name }) => {
    const who = playerName(player);
    const label = t("shell.faces.sent", { name: who, face: t(`shell.faces.names.${name}`) });
    return el(
      "p",
      {
        class: "pulled-face",
        "data-key": `${player.id}-${name}`,
        role: "img",
        "aria-label": label,
      },
      face(player.animal, name),
      el("span", null, who),
    );
  });
  setChildren(/** @type {HTMLElement} */ (document.getElementById("faces")), faces);
}
