// Where the workbench starts. The secret is in the address that `frameind serve` prints.

import { start } from "./app/router.js";
import { serverSource } from "./sources/server.js";

start(serverSource(new URLSearchParams(location.search).get("token") ?? ""));
