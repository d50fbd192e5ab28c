// Every use that passes a filter, with its arguments marked.

import { address, combine, readAddress } from "../app/address.js";
import { askAll, hasText, isWritable, pages, session } from "../app/session.js";
import { editArguments } from "../editing/uses.js";
import { csvButton, csvLink } from "./csv.js";
import { el } from "./dom.js";
import { option } from "./layout.js";
import { heldNote } from "./limit.js";
import { documentLink, frameLink, link } from "./links.js";
import { sentence, wordsAt } from "./sentence.js";
import { table } from "./table.js";
import { titleOf } from "./titles.js";

// A use with a lower confidence is more likely to belong to another frame, so it is not typical.
export const SURE = 0.5;
const SORTS = [
  ["", "Reading order"],
  ["confidence", "Least sure first"],
  ["-confidence", "Surest first"],
  ["typical", "Most typical first"],
  ["verb", "By verb"],
  ["frame", "By frame"],
];
const LAYOUTS = [
  ["", "Sentences"],
  ["aligned", "Aligned"],
];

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
  return [
    documentLink(use.doc, { use: use.id || undefined }),
    use.page !== null && el("span.muted", ` p.\u00a0${use.page}`),
  ];
}

function download(title, query) {
  if (session.source.live) return csvLink(title, "uses", query);
  return csvButton(title, () => askAll("uses", query, { format: "csv" }));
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
  const source = (use) =>
    filter.getAll("doc").length === 1
      ? link(
          address(["document", use.doc], { use: use.id || undefined }),
          { class: "opens" },
          "Show in the text",
        )
      : [useSource(use), use.doc && el("small", titleOf(use.doc))];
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
      hasText() && { name: "Document", kind: "aside", cell: source },
    ].filter(Boolean),
    select: {
      kind: "use",
      item: (use) => use,
      label: (use) => `${wordsAt(use.text, use.spans)} in “${use.text.slice(0, 60)}”`,
    },
    controls: [controls, option("Order", "sort", sorts, sort), option("Show", "layout", LAYOUTS, layout)],
    above: (counts) => !filter.has("text") && heldNote(counts, "uses"),
    download: download(title, asked),
    empty: "No use passes this filter.",
  });
}
