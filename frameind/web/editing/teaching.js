// Following the server while it teaches, whichever page is open.

import { address, readAddress } from "../app/address.js";
import { tell, warn } from "../app/notices.js";
import { session } from "../app/session.js";
import { el, fill } from "../parts/dom.js";
import { link } from "../parts/links.js";

const PAUSE_MS = 700;
const ENDINGS = {
  ready: "Teaching is done. Nothing changes until you accept it.",
  failed: "Teaching failed.",
};

export const teachLink = link(address("teach"), { class: "button quiet", hidden: true }, "Teach");
export const progressBar = el("progress", { "aria-label": "Progress of teaching" });
export const progressStage = el("p.muted", { role: "status" });
let timer;

async function poll() {
  const { state } = await readTeaching();
  if (state === "running") return;
  if (readAddress().page === "teach") await session.redraw();
  else if (state in ENDINGS)
    tell(ENDINGS[state], { action: link(address("teach"), { class: "button" }, "Show") });
}

// Shows its status in the header, and goes on asking for as long as it runs.
export async function readTeaching() {
  const status = await session.source.get("teaching");
  const { state, stage, share = 0 } = status;
  const badge = state === "running" ? `${Math.floor(100 * share)}%` : state !== "idle" && state;
  fill(teachLink, "Teach", badge && [" ", el("span.badge", badge)]);
  progressBar.value = share;
  if (progressStage.textContent !== stage) fill(progressStage, stage);
  clearTimeout(timer);
  if (state === "running") timer = setTimeout(() => poll().catch((error) => warn(error.message)), PAUSE_MS);
  return status;
}
