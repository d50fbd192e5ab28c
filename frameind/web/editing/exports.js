// The Export button: brings the run's files into line with the corrections, and offers them.

import { combine } from "../app/address.js";
import { ask, session } from "../app/session.js";
import { showDialog } from "../parts/dialog.js";
import { el, fill } from "../parts/dom.js";
import { link } from "../parts/links.js";
import { change } from "./changes.js";

const FILES = [
  ["events.csv", "A row for each use"],
  ["arguments.csv", "A row for each argument"],
  ["frames.csv", "A row for each frame"],
  ["documents.csv", "A row for each document, with your fields"],
  ["report.html", "These pages as one file, read-only"],
  ["annotations.jsonl", "The text with its labels"],
  ["annotations.conll09", "CoNLL-2009"],
  ["conll09.zip", "The same in parts, for INCEpTION"],
  ["framenet.zip", "FrameNet’s XML, for NLTK"],
  ["corrections.yaml", "Your corrections"],
];

const offer = ([file, content]) => [
  el("dt", link(session.source.downloadAddress("download", combine({ file })), { download: file }, file)),
  el("dd", content),
];

export async function showExports() {
  const status = el("div", { role: "status" }, el("p.muted", "Writing the run’s files…"));
  showDialog("Export", status);
  try {
    const { exported, writable, files } = await ask("overview");
    const isWhole = FILES.every(([file]) => files.includes(file) || file === "documents.csv");
    const isDue = writable && !(exported && isWhole);
    const answer = isDue ? await change("export") : { files };
    if (!answer) return status.closest("dialog").close();
    const state =
      exported || writable
        ? "The files in the run’s folder have all your corrections."
        : "These files lack the latest corrections.";
    const remarks = (answer.remarks ?? []).map((remark) => el("p.remark", remark));
    const present = FILES.filter(([file]) => answer.files.includes(file));
    fill(status, el("p.muted", state), remarks, el("dl.files", present.map(offer)));
  } catch (error) {
    fill(status, el("p.error", error.message));
  }
}
