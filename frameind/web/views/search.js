// The results of a search, the best first, and the sentences that have its words.

import { address, combine } from "../app/address.js";
import { ask, isWritable, pages } from "../app/session.js";
import { concordance } from "../parts/concordance.js";
import { el } from "../parts/dom.js";
import { heading, note } from "../parts/layout.js";
import { wordsNote } from "../parts/limit.js";
import { frameLink, link, usesLink } from "../parts/links.js";
import { table, usesColumn } from "../parts/table.js";
import { breakable, counted, figure } from "../parts/words.js";

const KINDS = {
  frame: "frame",
  verb: "verb",
  filler: "filler",
  doc: "document",
  use: "use",
  text: "words",
};
const RESULTS_SHOWN = 12;
const FRAMES_SHOWN = 4;

export function resultAddress({ kind, value }) {
  return kind === "use" || kind === "text"
    ? address("uses", { [kind]: value })
    : address([KINDS[kind], value]);
}

// The frames of a verb or a filler, so that one click leads from "fell" to its frame.
async function framesOf({ kind, value }) {
  const { rows, total } = await ask("counts", { [kind]: value, by: "frame", limit: FRAMES_SHOWN });
  const count = (row) => el("span.count", usesLink(row.uses, { [kind]: value, frame: row.value }));
  const frames = rows.map((row) => el("span.tally", frameLink(row.value), " ", count(row)));
  return el(
    "div.tallies",
    frames,
    total > rows.length && el("span.muted", `+${figure(total - rows.length)} more`),
  );
}

export async function searchView(query, q = "") {
  const { rows, total } = q.trim()
    ? await ask("search", { q, limit: RESULTS_SHOWN })
    : { rows: [], total: 0 };
  const top = [
    heading({ kind: "Search", title: q, facts: [total ? counted(total, "result") : "Nothing found"] }),
    wordsNote(),
    isWritable() &&
      note(
        link(address("review", { kind: "sentences", text: q }), "Annotate the sentences with these words"),
      ),
  ];
  if (!total) return top;
  const explained = new Set(
    rows
      .slice(0, 4)
      .filter(({ kind }) => kind === "verb" || kind === "filler")
      .map(resultAddress),
  );
  const results = table({
    title: "Results",
    key: `results ${q}`,
    size: RESULTS_SHOWN,
    load: pages("search", { q }),
    stacks: true,
    columns: [
      { name: "Result", cell: (row) => link(resultAddress(row), { class: "name" }, breakable(row.value)) },
      {
        name: "Kind",
        cell: (row) => [el("span.tag", KINDS[row.kind]), row.note && el("span.muted", " ", row.note)],
      },
      { name: "Frames", kind: "wide", cell: (row) => explained.has(resultAddress(row)) && framesOf(row) },
      usesColumn(),
    ],
    record: (row) => row,
  });
  const text = rows.find((row) => row.kind === "text");
  return [
    top,
    results,
    text &&
      concordance(combine({ text: text.value }), { title: "Uses in sentences with these words", size: 10 }),
  ];
}
