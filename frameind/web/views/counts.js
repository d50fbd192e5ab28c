// Uses counted by a column, over time, or by what the lexicon says of them, with a chart.

import { here } from "../app/address.js";
import { ask, askAll, findColumn, pages, session } from "../app/session.js";
import { barChart, columnChart } from "../parts/chart.js";
import { el } from "../parts/dom.js";
import { nameKey, nameValue } from "../parts/filters.js";
import { note, option } from "../parts/layout.js";
import { link } from "../parts/links.js";
import { kindOfPeriod, namePeriod, numberPeriod, PERIODS, suitPeriod } from "../parts/periods.js";
import { narrowRange } from "../parts/ranges.js";
import { table, usesColumn } from "../parts/table.js";
import { counted, figure, joined, listed, percent, sum } from "../parts/words.js";

const BARS = 10;
const NUMBERS_CHARTED = 100;
// As outputs/columns.py reads a cell.
const NUMBER = /^[-+]?(0|[1-9]\d{0,17})(\.\d+)?%?$/;

const sumUses = (rows) => sum(rows, (row) => row.uses);

function listKeys(filter) {
  const { columns, has_gold: hasGold } = session.overview;
  const fitness = ({ kind, values }) =>
    kind === "date" ? 0 : values > 1 && values <= NUMBERS_CHARTED ? 1 : 3;
  const own = [
    "frame",
    "verb",
    "slot",
    "filler",
    "realisation",
    "role",
    "pos",
    "negated",
    "hypothetical",
    ...(hasGold ? ["gold"] : []),
  ];
  const keys = [
    ...columns.map((column) => [`col.${column.name}`, fitness(column)]),
    ...own.map((key) => [key, filter.getAll(key).length === 1 ? 4 : 2]),
  ];
  return keys.sort((a, b) => a[1] - b[1]).map(([key]) => key);
}

function countsTable(by, source, open, nameOf = (value) => nameValue(by, value)) {
  const [name, column] = [nameKey(by), by.startsWith("col.") && findColumn(by.slice(4))];
  const hasShare = Boolean(column) && column.kind !== "date";
  return table({
    title: `Uses by ${column ? name : name.toLowerCase()}`,
    ...source,
    columns: [
      { name, kind: "wide", cell: (row) => link(open(row.value), el("bdi", nameOf(row.value))) },
      usesColumn(),
      { name: "Documents", kind: "number", cell: (row) => figure(row.documents) },
      hasShare && {
        name: "Share",
        kind: "number",
        cell: (row) => `${percent(row.documents, row.all)} of ${figure(row.all)}`,
      },
    ].filter(Boolean),
    above: () => hasShare && note(`The share is of all the documents with that value of ${name}.`),
    record: (row) => ({
      value: row.value,
      uses: row.uses,
      documents: row.documents,
      ...(hasShare && { all_documents: row.all }),
    }),
  });
}

// A part has a number of uses, what they have, and their address.
function offChartNote(...parts) {
  const links = parts
    .filter(([uses]) => uses > 0)
    .map(([uses, what, href]) => [link(href, counted(uses, "use")), ` with ${what}`]);
  return links.length > 0 && note("Not in the chart: ", joined(links, ", and "), ".");
}

async function overTime(filter, { name }, per) {
  const [by, read] = [`col.${name}`, `read.${name}`];
  const rows = await askAll("counts", filter, { by, per });
  const isPlaced = (value) => value !== null && kindOfPeriod(value) === per;
  const openRead = (values) => here({ tab: undefined, [read]: values });
  const open = (value) =>
    isPlaced(value) ? here({ tab: undefined, ...narrowRange(filter, name, value) }) : openRead(value);
  const marks = rows
    .filter((row) => isPlaced(row.value))
    .map(({ value, uses }) => ({ label: value, at: numberPeriod(value), value: uses, href: open(value) }));
  const coarse = rows.filter((row) => row.value !== null && !isPlaced(row.value));
  return [
    marks.length > 0 && columnChart(`Uses per ${per}`, marks, (at) => namePeriod(at, per)),
    offChartNote(
      [sumUses(rows.filter((row) => row.value === null)), "no date", openRead(null)],
      [sumUses(coarse), `a date that has no ${per}`, openRead(coarse.map((row) => row.value))],
    ),
    countsTable(by, { rows }, open, (value) => (isPlaced(value) ? value : nameValue(read, value))),
  ];
}

// 5 and 5.0 share a column. A number far from the rest, by Tukey's outer fences, would squeeze all the others.
function numbersChart(title, { name }, rows) {
  const open = (value) => here({ tab: undefined, [`read.${name}`]: value });
  const marks = new Map();
  for (const { value, uses } of rows.filter((row) => NUMBER.test(row.value))) {
    const at = parseFloat(value);
    if (!marks.has(at)) marks.set(at, { label: value, at, value: 0, href: open(value) });
    marks.get(at).value += uses;
  }
  const sorted = [...marks.values()].sort((a, b) => a.at - b.at);
  const [low, high] = [0.25, 0.75].map((share) => sorted[Math.round(share * (sorted.length - 1))]?.at);
  const near = sorted.filter(({ at }) => Math.max(low - at, at - high) <= 3 * (high - low));
  const far = sorted.filter((mark) => !near.includes(mark));
  const labels = far.map((mark) => mark.label);
  return [
    near.length > 0 && columnChart(title, near),
    offChartNote(
      [sumUses(rows.filter((row) => !NUMBER.test(row.value))), "no number", open(null)],
      [sum(far, (mark) => mark.value), `a number far from the rest (${listed(labels)})`, open(labels)],
    ),
  ];
}

async function byValue(filter, by, column) {
  const open = (value) => here({ tab: undefined, [by]: value });
  const { rows, total } = await ask("counts", filter, { by, limit: NUMBERS_CHARTED });
  const toMark = (row) => ({ label: nameValue(by, row.value), value: row.uses, href: open(row.value) });
  const title = `Uses by ${nameKey(by)}`;
  const chart =
    column?.kind === "number" && total <= NUMBERS_CHARTED
      ? numbersChart(title, column, rows)
      : barChart(
          title,
          rows.slice(0, BARS).map(toMark),
          total > BARS && `The ${BARS} commonest of ${figure(total)}.`,
        );
  return [total > 0 && chart, countsTable(by, { load: pages("counts", filter, { by }) }, open)];
}

export function countsTab(filter, query) {
  const keys = listKeys(filter);
  const by = keys.includes(query.get("by")) ? query.get("by") : keys[0];
  const column = by.startsWith("col.") ? findColumn(by.slice(4)) : null;
  const per =
    column?.kind === "date" && (PERIODS.includes(query.get("per")) ? query.get("per") : suitPeriod(column));
  return [
    el(
      "div.controls",
      option(
        "Count by",
        "by",
        keys.map((key) => [key, nameKey(key)]),
        by,
      ),
      per &&
        option(
          "Per",
          "per",
          PERIODS.map((period) => [period, period]),
          per,
        ),
    ),
    column?.note && note(column.note),
    per ? overTime(filter, column, per) : byValue(filter, by, column),
  ];
}
