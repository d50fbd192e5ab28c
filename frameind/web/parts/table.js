// A table: a part at a time, with a download of all its rows, and with rows that can be selected and corrected.

import { isWritable, loadAll } from "../app/session.js";
import { selectAllBox, selectBox } from "../editing/selection.js";
import { csvButton } from "./csv.js";
import { el } from "./dom.js";
import { note } from "./layout.js";
import { MOST_AT_ONCE, paged, pagesOf } from "./paging.js";
import { term } from "./terms.js";
import { figure } from "./words.js";

export const usesColumn = (cell = (row) => figure(row.uses)) => ({ name: "Uses", kind: "number", cell });

// title:    the heading, and the name of the download
// columns:  each has a `name`, a `cell(row, firstRow)` and perhaps a `kind`. The first one heads its row
// rows or load: a list, or a function as `paged` takes it
// record:   gives a row's cells for the download. `download` replaces the button
// select:   the `kind` of thing that a row is, its `item(row)` for corrections, and its `label(row)`
// scrolls:  whether it may be wider than the page
// above:    given the counts, what stands between the heading and the rows
export async function table(options) {
  const {
    title,
    key = title,
    columns,
    rows,
    load = pagesOf(rows),
    record,
    size = 50,
    controls,
    above,
  } = options;
  const select = isWritable() && options.select;
  // On a phone the cells are stacked, which would cost them their roles.
  const cell = (row, first) => (column, index) =>
    el(
      index ? "td" : "th",
      {
        class: column.kind,
        scope: !index && "row",
        role: index ? "cell" : "rowheader",
        "data-label": options.stacks && (column.name.textContent ?? column.name),
      },
      column.cell(row, first),
    );
  const draw = (row, first) =>
    el(
      "tr",
      { role: "row", tabindex: -1 },
      select &&
        el("td.select", { role: "cell" }, selectBox(select.kind, select.item(row), select.label(row))),
      columns.map(cell(row, first)),
    );
  const body = el("tbody", { role: "rowgroup" });
  const { footer, ...counts } = await paged(body, { key, size, load, draw });

  const headings = el(
    "tr",
    { role: "row" },
    select && el("td.select", selectAllBox(body, title)),
    columns.map(({ name, kind }) =>
      el("th", { scope: "col", role: "columnheader", class: kind }, term(name)),
    ),
  );
  const attributes = {
    role: "table",
    "aria-label": title,
    "data-key": title,
    class: options.stacks && "stacks",
  };
  const grid = el("table", attributes, el("thead", headings), body);
  const download =
    options.download ?? csvButton(title, async () => (await loadAll(load, MOST_AT_ONCE)).map(record));
  return el(
    "section.table",
    el(
      "div.top",
      el("h2", term(title), " ", el("span.count", figure(counts.total))),
      controls,
      counts.held > 0 && download,
    ),
    above?.(counts),
    counts.held > 0 && [options.scrolls ? el("div.scrolls", grid) : grid, footer],
    !counts.total && note(options.empty ?? "None."),
  );
}
