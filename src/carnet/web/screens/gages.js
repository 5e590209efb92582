/** The forfeit: the winners choose one of three pictures. */

import { artUrl } from "../api.js";
import { el } from "../dom.js";
import { t } from "../texts.js";
import { canSpeak, speak } from "../voice.js";
import { iconButton } from "./controls.js";

/** @import {Outcome} from "../types.js" */
/** @import {TableClient} from "./table_client.js" */

/** @param {string} gage */
function gagePicture(gage) {
  return el("img", { src: artUrl(`gage-${gage}`), alt: "", width: 160, height: 120 });
}

/** @param {TableClient} client @param {string} gage */
function gageChoice(client, gage) {
  const onclick = async () => {
    if (await client.ask({ type: "gage", gage })) speak(t(`gages.${gage}`), { interrupt: true });
  };
  return el(
    "button",
    { type: "button", class: "gage-choice", "data-key": `gage-${gage}`, onclick },
    gagePicture(gage),
    el("span", null, t(`gages.${gage}`)),
  );
}

/** @param {TableClient} client @param {Outcome} outcome */
export function gagePanel(client, { winners, losers }) {
  const { gages, gage, seats } = client.round;
  if (!gages.length && !gage) return null;
  /** @type {(title: string, ...content: import("../dom.js").Child[]) => HTMLElement} */
  const panel = (title, ...content) =>
    el(
      "div",
      { class: "gages", "aria-live": "polite" },
      el("h3", null, t(title, { seats: losers }, client.audience(null))),
      content,
    );
  if (gage) {
    const text = t(`gages.${gage}`);
    const listen = () => speak(text, { interrupt: true, asked: true });
    return panel(
      "shell.end.gage_for",
      el(
        "div",
        { class: "gage-picked" },
        gagePicture(gage),
        el("p", null, text),
        canSpeak() && iconButton("listen", "voice", t("shell.rules.listen"), listen),
      ),
    );
  }
  if (!winners.some((seat) => seats[seat].mine)) return panel("shell.end.gage_coming");
  const choices = gages.map((each) => gageChoice(client, each));
  return panel("shell.end.gage_pick", el("div", { class: "gage-choices" }, choices));
}
