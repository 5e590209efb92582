/** The page of a server. */

import { serverTransport } from "./server_transport.js";
import { start } from "./start.js";
import { askForVersion, followUpgrades } from "./upgrade.js";

/** Each socket that opens may reach a server that has been upgraded. @type {import("./api.js").Transport} */
const transport = {
  ...serverTransport,
  open: (listener) =>
    serverTransport.open({
      ...listener,
      opened() {
        listener.opened();
        askForVersion();
      },
    }),
};

// check_browser.js has already run.
if (!document.documentElement.hasAttribute("data-unable")) {
  start(transport);
  followUpgrades();
}
