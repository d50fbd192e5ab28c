// The corrections so far and, where the page cannot make any, how to make them.

import { address } from "../app/address.js";
import { isWritable, session } from "../app/session.js";
import { undoOne } from "../editing/changes.js";
import { describeErasedTable } from "../editing/erased.js";
import { describeStep } from "../editing/wording.js";
import { button, el } from "../parts/dom.js";
import { heading, note, section } from "../parts/layout.js";
import { link } from "../parts/links.js";
import { markUp } from "../parts/sentence.js";
import { table } from "../parts/table.js";
import { listed } from "../parts/words.js";

const EXAMPLE = `- rename: fall_drop
  to: Fall
- merge: [Cause_harm, Experience_bodily_harm]
  to: Injury
- move: amputate
  to: Injury`;

function instructions() {
  const code = (text) => el("code", text);
  return el(
    "div.prose",
    note(
      session.overview.read_only_reason ??
        "This report is read-only. RUN stands for the folder that it was written to.",
    ),
    section(
      "In the browser",
      el("pre", "frameind serve RUN"),
      el(
        "p",
        "That opens these pages with every use, and with buttons to rename, merge, split, move and drop.",
      ),
    ),
    section(
      "In a file",
      el(
        "p",
        "Add steps such as these to ",
        code("RUN/lexicon/corrections.yaml"),
        ". Then run ",
        code("frameind export RUN"),
        ", which writes this report again.",
      ),
      el("pre", EXAMPLE),
    ),
  );
}

// A step may also name a use by its sentence.
function usesOf(step) {
  const ids = [step.move_use, step.drop_use, step.use].flat().filter((name) => /^u[0-9a-f]{14}$/.test(name));
  return (
    ids.length > 0 && [" ", link(address("uses", { use: ids }), ids.length > 1 ? "Show them" : "Show it")]
  );
}

const nameFrames = (frames) =>
  listed(
    frames.map((frame) => frame ?? "no frame"),
    undefined,
    4,
  );

// The frames, and any slots, that the step took uses or arguments out of.
function describeBefore({ old_frames: frames, old_slots: slots, uses }) {
  if (!slots.length) return nameFrames(frames);
  const within = [...new Set(uses.map((use) => use.frame))];
  return listed(slots.map((slot) => slot ?? "no slot")) + (within.length ? ` in ${nameFrames(within)}` : "");
}

// The first few uses that it names, or else its own sentences.
function listSentences({ step, uses }) {
  const own = [step.sentence, step.confirm, step.sentences].flat().filter(Boolean);
  return uses.length ? uses : own.map((text) => ({ text, spans: [] }));
}

const drawSentence = ({ text, spans }) =>
  el(
    "p.sentence",
    { dir: "auto" },
    markUp(Array.from(text), [{ spans, draw: (words) => el("strong", words) }]),
  );

export function historyView() {
  const rows = session.corrections.rows.map((row, index) => ({ ...row, index })).reverse();
  const describe = (row) => [
    el("bdi", describeStep(row.step)),
    usesOf(row.step),
    listSentences(row)
      .filter(({ text, spans }) => spans.length || !describeStep(row.step).includes(text))
      .map(drawSentence),
    row.remarks.map((remark) => el("small", remark)),
  ];
  const takeBack = (row) =>
    button("Take back", () => undoOne(row.index), {
      class: "small",
      "aria-label": `Take back step ${row.index + 1}`,
    });
  const steps = table({
    title: "Corrections",
    rows,
    stacks: true,
    columns: [
      { name: "Step", kind: "number", cell: (row) => row.index + 1 },
      { name: "Correction", kind: "wide", cell: describe },
      { name: "Was in", kind: "aside", cell: describeBefore },
      isWritable() && { name: "Action", kind: "number", cell: takeBack },
    ].filter(Boolean),
    record: (row) => ({
      step: row.index + 1,
      correction: describeStep(row.step),
      as_json: JSON.stringify(row.step),
      remarks: row.remarks.join(" "),
      was_in: describeBefore(row),
      sentences: listSentences(row)
        .map((one) => one.text)
        .join("\n"),
    }),
    empty: "None so far.",
  });
  const erased = session.corrections.erased.length > 0 && table(describeErasedTable());
  if (!isWritable()) return [heading({ title: "How to correct the lexicon" }), instructions(), erased, steps];
  return [
    heading({ title: "History", facts: ["The steps of lexicon/corrections.yaml, the latest first"] }),
    erased,
    steps,
  ];
}
