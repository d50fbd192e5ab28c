// Every use that passes a filter, with its arguments marked.

import { combine, readAddress } from "../app/address.js";
import { hasText, isWritable, pages, session } from "../app/session.js";
import { editArguments } from "../editing/uses.js";
import { csvAttributes } from "./csv.js";
import { el } from "./dom.js";
import { note, option } from "./layout.js";
import { documentLink, frameLink, link } from "./links.js";
import { sentence } from "./sentence.js";
import { table } from "./table.js";
import { figure } from "./words.js";

const SORTS = [
  ["", "Reading order"],
  ["confidence", "Least sure first"],
  ["-confidence", "Surest first"],
  ["verb", "By verb"],
  ["frame", "By frame"],
];
const LAYOUTS = [["", "Sentences"], ["aligned", "Aligned"]];

export const wordsAt = (text, spans) => spans.map(([start, end]) => Array.from(text).slice(start, end).join("")).join(" ");

export function useTags(use) {
  const tags = [
    use.pos === "NOUN" && "noun",
    use.negated && "negated",
    use.hypothetical && "hypothetical",
    use.own && "your own label",
    use.gold && `gold: ${use.gold}`,
  ];
  return tags.filter(Boolean);
}

export function useSource(use) {
  if (!use.doc) return null;
  return [documentLink(use.doc, { use: use.id || undefined }), use.page !== null && el("span.muted", ` p.\u00a0${use.page}`)];
}

const record = (use) => ({
  use_id: use.id,
  doc: use.doc,
  page: use.page,
  sentence: use.text,
  verb: wordsAt(use.text, use.spans),
  lemma: use.verb,
  pos: use.pos,
  frame: use.frame,
  confidence: use.confidence,
  negated: use.negated,
  hypothetical: use.hypothetical,
  arguments: use.arguments.map((argument) => `${argument.slot ?? argument.realisation}: ${argument.text}`).join("; "),
});

function limitNote({ held, total }, filter) {
  const serve = el("code", "frameind serve RUN");
  if (!hasText()) {
    const share = el("b", `${figure(held)} of ${figure(total)}`);
    return held < total && note("This lexicon has examples for ", share, " uses. To read the rest, run ", serve, " on its run.");
  }
  if (filter.has("text") && session.overview.held < session.overview.uses) {
    const share = el("b", `${figure(session.overview.held)} of ${figure(session.overview.uses)}`);
    return note("Words are looked for only in the ", share, " uses that this report holds. To search them all, run ", serve, ".");
  }
  const share = el("b", `${figure(held)} of ${figure(total)}`);
  return held < total && note("This report holds ", share, " uses. The counts cover them all. To read the rest, run ", serve, ".");
}

export function concordance(filter, { title = "Uses", controls, size = 50 } = {}) {
  const { query } = readAddress();
  const [sort, layout] = [query.get("sort") ?? "", query.get("layout") ?? ""];
  const asked = combine(filter, { sort: sort || undefined });
  const sorts = filter.has("slot") ? [...SORTS, ["filler", "By filler"]] : SORTS;
  const hasOneFrame = filter.getAll("frame").length === 1;
  const line = (use) => {
    const onArgument = isWritable() && ((one) => editArguments([use], one));
    return sentence(use, { aligned: layout === "aligned", onArgument, tags: useTags(use) });
  };
  const { live, downloadAddress } = session.source;
  return table({
    title,
    key: `uses ${asked}`,
    size,
    load: pages("uses", asked),
    stacks: true,
    columns: [
      { name: "Sentence", kind: "line", cell: line },
      !hasOneFrame && { name: "Frame", kind: "aside", cell: (use) => frameLink(use.frame) },
      { name: "Confidence", kind: "number confidence", cell: (use) => use.confidence?.toFixed(2) },
      hasText() && { name: "Document", kind: "aside", cell: useSource },
    ].filter(Boolean),
    select: { kind: "use", item: (use) => use, label: (use) => `${wordsAt(use.text, use.spans)} in “${use.text.slice(0, 60)}”` },
    controls: [controls, option("Order", "sort", sorts, sort), option("Show", "layout", LAYOUTS, layout)],
    above: (counts) => limitNote(counts, filter),
    record,
    // The server streams a download that may be too large for a page to hold.
    download: live ? link(downloadAddress("uses", combine(asked, { format: "csv" })), { download: true }, csvAttributes(title), "CSV") : undefined,
    empty: "No use passes this filter.",
  });
}
