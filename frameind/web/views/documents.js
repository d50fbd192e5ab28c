// Lists of documents.

import { address, filterOf } from "../app/address.js";
import { ask, session } from "../app/session.js";
import { fieldButton } from "../editing/table.js";
import { el } from "../parts/dom.js";
import { facets } from "../parts/facets.js";
import { filterChips, flagsNote } from "../parts/filters.js";
import { bar, heading } from "../parts/layout.js";
import { link } from "../parts/links.js";
import { rangeNotes } from "../parts/ranges.js";
import { table, usesColumn } from "../parts/table.js";
import { findTitle } from "../parts/titles.js";
import { counted, figure, shorten } from "../parts/words.js";

export function documentsTable(filter) {
  async function load(offset, limit) {
    const page = await ask("counts", filter, { by: "doc", offset, limit });
    const addTitle = async (row) => ({ ...row, title: await findTitle(row.value) });
    return { ...page, rows: await Promise.all(page.rows.map(addTitle)) };
  }
  const name = ({ value, title }) =>
    link(address(["document", value]), { class: "opens" }, el("bdi", shorten(title ?? value, 110)));
  return table({
    title: "Documents",
    key: `documents ${filter}`,
    load,
    stacks: true,
    columns: [
      { name: "Document", kind: "line", cell: name },
      { name: "Id", kind: "aside", cell: (row) => el("bdi.muted", row.value) },
      usesColumn((row, first) => [
        bar(row.uses / first.uses),
        link(address("uses", filter, { doc: row.value }), figure(row.uses)),
      ]),
    ],
    record: (row) => ({ doc: row.value, uses: row.uses, title: row.title }),
  });
}

export async function documentsView(query) {
  const { documents, sentences } = session.overview;
  const filter = filterOf(query);
  const listed = (await ask("total", filter)).documents;
  const facts = filter.size
    ? [`${figure(listed)} of ${counted(documents, "document")}`]
    : [
        counted(documents, "document"),
        counted(sentences, "sentence"),
        listed < documents && "Those with uses are listed",
      ];
  return [
    heading({ title: "Documents", facts }),
    el(
      "div.explorer",
      facets(filter, {}, [], "documents"),
      el(
        "div.answers",
        filterChips(filter),
        fieldButton(filter),
        flagsNote(filter),
        rangeNotes(filter),
        documentsTable(filter),
      ),
    ),
  ];
}
