/** The way into the laboratory, whose code is loaded only then. */

import { t } from "../texts.js";
import { app } from "./app.js";
import { button } from "./controls.js";
import { notify } from "./notices.js";

export function laboratoryButton(look = "quiet") {
  const open = () =>
    import("../lab/laboratory.js").then(
      ({ openLaboratory }) => openLaboratory(app),
      () => notify(t("laboratory.refusals.not_loaded")),
    );
  return button("laboratory", "magnifier", t("laboratory.title"), open, look);
}
