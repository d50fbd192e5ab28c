// Where report.html starts. Its data are in the page.

import { start } from "./app/router.js";
import { embeddedSource } from "./sources/embedded/source.js";

start(embeddedSource(JSON.parse(document.getElementById("data").textContent)));
