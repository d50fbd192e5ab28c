// The results of a search, the best first, and the sentences that have its words.

import { address, combine } from "../app/address.js";
import { ask, isWritable, pages, session } from "../app/session.js";
import { concordance } from "../parts/concordance.js";
import { el } from "../parts/dom.js";
import { describeFilter } from "../parts/filters.js";
import { heading, note } from "../parts/layout.js";
import { wordsNote } from "../parts/limit.js";
import { frameLink, link, usesLink } from "../parts/links.js";
import { table, usesColumn } from "../parts/table.js";
import { term } from "../parts/terms.js";
import { titleOf } from "../parts/titles.js";
import { breakable, counted, figure, joined } from "../parts/words.js";

const KINDS = {
  frame: "frame",
  verb: "verb",
  filler: "filler",
  doc: "document",
  use: "use",
  filters: "filters",
  text: "words",
};
const RESULTS_SHOWN = 12;
const FRAMES_SHOWN = 4;

// The filter that keeps the uses which a result counts.
const filterFor = ({ kind, value }) =>
  kind === "filters" ? new URLSearchParams(value) : combine({ [kind]: value });

export function resultAddress(result) {
  const hasPage = ["frame", "verb", "filler", "doc"].includes(result.kind);
  return hasPage ? address([KINDS[result.kind], result.value]) : address("uses", filterFor(result));
}

function nameResult(result) {
  if (result.kind === "doc") return titleOf(result.value);
  return result.kind === "filters" ? el("bdi", describeFilter(filterFor(result))) : breakable(result.value);
}

function describeKind({ kind, value, note }) {
  const remark = kind === "doc" ? value : note;
  return [el("span.tag", term(KINDS[kind])), remark && el("span.muted", " ", el("bdi", remark))];
}

// So that one click leads from "fell" to its frame, with only the uses of "fall" in it.
async function framesOf(result) {
  const filter = filterFor(result);
  const { rows, total } = await ask("counts", filter, { by: "frame", limit: FRAMES_SHOWN });
  const count = (row) => el("span.count", usesLink(row.uses, filter, { frame: row.value }));
  const frames = rows.map((row) => el("span.tally", frameLink(row.value, filter), " ", count(row)));
  return el(
    "div.tallies",
    frames,
    total > rows.length &&
      link(
        address("uses", filter, { tab: "counts", by: "frame" }),
        { class: "rest" },
        `+${figure(total - rows.length)} more`,
      ),
  );
}

export async function searchView(query, q = "") {
  const { rows, total } = q.trim()
    ? await ask("search", { q, limit: RESULTS_SHOWN })
    : { rows: [], total: 0 };
  const others = [
    session.source.live && link(address("uses", { phrase: q }), "Find these words anywhere in a filler"),
    isWritable() &&
      link(address("review", { queue: "sentences", text: q }), "Annotate the sentences with these words"),
  ].filter(Boolean);
  const top = [
    heading({ kind: "Search", title: q, facts: [total ? counted(total, "result") : "Nothing found"] }),
    wordsNote(),
    others.length > 0 && note(joined(others, " · ")),
  ];
  if (!total) return top;
  const explained = new Set(
    rows
      .slice(0, 4)
      .filter(({ kind }) => ["verb", "filler", "filters"].includes(kind))
      .map(resultAddress),
  );
  const results = table({
    title: "Results",
    key: `results ${q}`,
    size: RESULTS_SHOWN,
    load: pages("search", { q }),
    stacks: true,
    columns: [
      {
        name: "Result",
        kind: "wide",
        cell: (row) => link(resultAddress(row), { class: "name" }, nameResult(row)),
      },
      { name: "Kind", cell: describeKind },
      { name: "Frames", cell: (row) => explained.has(resultAddress(row)) && framesOf(row) },
      usesColumn((row) => usesLink(row.uses, filterFor(row))),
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
