// Lists of documents.

import { address, filterOf } from "../app/address.js";
import { pages, session } from "../app/session.js";
import { el } from "../parts/dom.js";
import { facets } from "../parts/facets.js";
import { filterChips } from "../parts/filters.js";
import { bar, heading } from "../parts/layout.js";
import { documentLink, link } from "../parts/links.js";
import { rangeNotes } from "../parts/ranges.js";
import { table, usesColumn } from "../parts/table.js";
import { counted, figure } from "../parts/words.js";

export function documentsTable(filter) {
  return table({
    title: "Documents",
    key: `documents ${filter}`,
    load: pages("counts", filter, { by: "doc" }),
    columns: [
      { name: "Document", kind: "wide", cell: (row) => documentLink(row.value) },
      usesColumn((row, first) => [
        bar(row.uses / first.uses),
        link(address("uses", filter, { doc: row.value }), figure(row.uses)),
      ]),
    ],
    record: (row) => ({ doc: row.value, uses: row.uses }),
  });
}

export function documentsView(query) {
  const { documents, sentences } = session.overview;
  const filter = filterOf(query);
  return [
    heading({
      title: "Documents",
      facts: [counted(documents, "document"), counted(sentences, "sentence"), "Those with uses are listed"],
    }),
    el(
      "div.explorer",
      facets(filter, {}),
      el("div.answers", filterChips(filter), rangeNotes(filter), documentsTable(filter)),
    ),
  ];
}
