// Which frames mark out a group of documents from the rest: a group that columns choose, or one that shares a frame.

import { address, filterOf, GROUP_KEY, keep, keysOf } from "../app/address.js";
import { ask, askAll, session } from "../app/session.js";
import { el } from "../parts/dom.js";
import { columnFacets, filterPanel } from "../parts/facets.js";
import { describeKey, filterChips, nameValue } from "../parts/filters.js";
import { bar, fold, heading, note, section } from "../parts/layout.js";
import { frameLink, link, tally } from "../parts/links.js";
import { rangeNotes } from "../parts/ranges.js";
import { table } from "../parts/table.js";
import { counted, figure, percent } from "../parts/words.js";

// G² passes this by chance once in twenty times.
const NOTABLE = 3.84;
const RATIOS = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });

function nameRatio(ratio) {
  if (ratio === null) return "only here";
  return `${ratio < 100 ? RATIOS.format(ratio) : figure(Math.round(ratio))}×`;
}

function weigh(score) {
  const shown = Math.abs(score).toFixed(2);
  return el(Number(shown) < NOTABLE ? "span.muted" : "b", shown);
}

function contrastTable(title, rows, open, above) {
  const most = Math.max(
    ...rows.map((row) => Math.max(row.documents / row.of, row.rest / (row.rest_of || 1))),
  );
  const share = (part, whole, count = figure(part)) => [
    bar(part / whole / most),
    `${percent(part, whole)} (`,
    count,
    ")",
  ];
  const inGroup = (row) => {
    const href = row.documents > 0 && open(row);
    return share(row.documents, row.of, href ? link(href, figure(row.documents)) : undefined);
  };
  return table({
    title,
    rows,
    size: 25,
    stacks: true,
    columns: [
      { name: "Frame", kind: "wide", cell: (row) => frameLink(row.frame) },
      { name: "These documents", kind: "number share", cell: inGroup },
      { name: "The rest", kind: "number share other", cell: (row) => share(row.rest, row.rest_of) },
      { name: "Ratio", kind: "number", cell: (row) => nameRatio(row.ratio) },
      { name: "G²", kind: "number", cell: (row) => weigh(row.score) },
    ],
    above: () => above,
    record: (row) => row,
  });
}

function contrasts(title, rows, open) {
  if (!rows.length || !rows[0].of) return note("No document with another frame passes this filter.");
  const { of, rest_of: restOf } = rows[0];
  if (!restOf) return note("Every document passes this filter, so there is no rest to compare them with.");
  const explanation = note(
    `How many of these ${counted(of, "document")} have each frame, and how many of the other ${figure(restOf)}. `,
    of + restOf < session.overview.documents && "Documents without any use are not counted. ",
    `G² weighs the evidence: below ${NOTABLE}, the difference may well be chance.`,
  );
  const rarer = rows.filter((row) => row.score < 0).reverse();
  return [
    contrastTable(
      title,
      rows.filter((row) => row.score >= 0),
      open,
      explanation,
    ),
    rarer.length > 0 &&
      fold("rarer", `${counted(rarer.length, "frame")} that they have less often`, () =>
        contrastTable("Rarer frames", rarer, open),
      ),
  ];
}

export async function togetherTab(filter) {
  const beside = filter.size === 1 && filter.get("frame");
  const open = (row) => beside && address(["frame", row.frame], { beside, tab: "documents" });
  return contrasts("Frames in the same documents", await askAll("together", filter), open);
}

function suggestions() {
  const suggest = async ({ name }) => {
    const key = `col.${name}`;
    const { rows, total } = await ask("counts", { by: key, limit: 20 });
    const values = rows.map((row) =>
      tally(address("compare", { [key]: row.value }), nameValue(key, row.value), row.documents),
    );
    return section(
      name,
      el(
        "p.tallies.lead",
        values,
        total > rows.length && el("span.muted", `+${figure(total - rows.length)} more in the filter`),
      ),
    );
  };
  const columns = session.overview.columns.filter(
    ({ kind, values }) => kind === "text" && values < session.overview.documents,
  );
  return [
    note("Choose a group of documents by a value here, or by any columns in the filter."),
    columns.slice(0, 6).map(suggest),
  ];
}

export async function compareView(query) {
  const filter = filterOf(query);
  const group = keep(filter, (key) => GROUP_KEY.test(key));
  const open = (row) => address(["frame", row.frame], filter, { tab: "documents" });
  const answer = group.size
    ? contrasts("Frames that mark them out", await askAll("marks", filter), open)
    : suggestions();
  const unplaced = rangeNotes(filter, "They count among the rest.");
  const chosen = keysOf(group)
    .map((key) => describeKey(group, key))
    .join("; ");
  return [
    heading({
      title: "Compare",
      facts: [
        chosen
          ? `${chosen}, against the other documents`
          : "Which frames mark out a group of documents from the rest",
      ],
    }),
    el(
      "div.explorer",
      filterPanel(columnFacets(filter, "documents")),
      el("div.answers", filterChips(filter), unplaced, answer),
    ),
  ];
}
