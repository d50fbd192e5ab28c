// Teaching from the annotations, and what its result would change.

import { address, readAddress } from "../app/address.js";
import { tell } from "../app/notices.js";
import { isWritable, session } from "../app/session.js";
import { change, post, showFailure } from "../editing/changes.js";
import { progressBar, progressStage, readTeaching } from "../editing/teaching.js";
import { button, el } from "../parts/dom.js";
import { heading, note, section } from "../parts/layout.js";
import { link } from "../parts/links.js";
import { sentence } from "../parts/sentence.js";
import { table } from "../parts/table.js";
import { breakable, counted, figure } from "../parts/words.js";
import { historyView } from "./history.js";
import { restartSentenceQueue } from "./sentences.js";

const QUEUE = address("review", { queue: "sentences" });
const CHANGES = {
  added: "found",
  removed: "removed",
  frame: "with another frame",
  arguments: "with other arguments",
};

// The button stays disabled until the server has answered.
function commandButton(label, run, ...more) {
  async function onclick({ target }) {
    target.disabled = true;
    await run().catch(showFailure);
    target.disabled = false;
  }
  return button(label, onclick, more);
}

const send = (command) => () => post(`teaching/${command}`).then(session.redraw);

async function accept() {
  async function onWritten() {
    await readTeaching();
    restartSentenceQueue();
    if (readAddress().page === "teach") history.replaceState(history.state, "", QUEUE);
  }
  if (!(await change("teaching/accept", {}, onWritten))) return;
  tell("Accepted. The review queue has the sentences that would teach it most.");
}

const drawStart = ({ error }) => [
  error && el("p.error", { role: "alert" }, `Teaching failed, and nothing was changed. ${error}`),
  el(
    "p.definition",
    "It learns from the sentences that you have corrected or confirmed, and then reads the whole text again. ",
    "You see what would change before anything does.",
  ),
  el(
    "div.buttons",
    commandButton("Teach", send("start"), { class: "primary" }),
    link(QUEUE, { class: "button" }, "Annotate sentences"),
  ),
];

const drawProgress = () => [
  progressBar,
  progressStage,
  note("You can go on working, or close this tab."),
  commandButton("Stop", send("discard")),
];

function drawExample({ before, after }) {
  const side = (label, use) =>
    el(
      "div",
      el("small", `${label}: `, use ? breakable(use.frame ?? "no frame") : "no event"),
      use ? sentence(use, { isFixed: true }) : el("p.sentence", { dir: "auto" }, (before ?? after).text),
    );
  return el("li", side("Before", before), side("After", after));
}

function drawResult({ changed, sentences, changes, frames, remarks }) {
  const found = changes.filter(({ events }) => events);
  const name = ({ kind, events }) => `${counted(events, "event")} ${CHANGES[kind]}`;
  const count = (label, key) => ({ name: label, kind: "number", cell: (row) => figure(row[key]) });
  return [
    el(
      "p.definition",
      `This would change ${figure(changed)} of ${counted(sentences, "sentence")}`,
      changed ? `: ${found.map(name).join(", ")}.` : ".",
    ),
    el("p.advice", remarks.join("\n")),
    note("Your own labels stay as they are. Accepting rewrites the run’s files, and cannot be undone."),
    el(
      "div.buttons",
      commandButton("Accept", accept, { class: "primary" }),
      commandButton("Discard", send("discard")),
      commandButton("Teach again", send("start")),
    ),
    found.map((one) => section(name(one), el("ul.differences", one.examples.map(drawExample)))),
    frames.length > 0 &&
      table({
        title: "Uses of each frame",
        size: 10,
        rows: frames,
        columns: [
          { name: "Frame", kind: "wide", cell: (row) => breakable(row.frame) },
          count("Before", "before"),
          count("After", "after"),
        ],
        record: (row) => row,
      }),
  ];
}

export async function teachView() {
  if (!isWritable()) return historyView();
  const status = await readTeaching();
  const draw = { running: drawProgress, ready: drawResult }[status.state] ?? drawStart;
  return [heading({ title: "Teach" }), draw(status)];
}
