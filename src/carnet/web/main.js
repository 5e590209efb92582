/** The page of a server. */

import { serverTransport } from "./server_transport.js";
import { start } from "./start.js";

start(serverTransport);
