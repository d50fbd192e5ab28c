// Uses counted by a column, over time, or by what the lexicon says of them, with a chart.

import { here } from "../app/address.js";
import { ask, askAll, findColumn, pages, session } from "../app/session.js";
import { barChart, columnChart } from "../parts/chart.js";
import { el } from "../parts/dom.js";
import { nameKey, nameValue } from "../parts/filters.js";
import { note, option } from "../parts/layout.js";
import { link } from "../parts/links.js";
import { fillPeriods, PERIODS, suitPeriod } from "../parts/periods.js";
import { table, usesColumn } from "../parts/table.js";
import { figure, percent } from "../parts/words.js";

const BARS = 10;
const NUMBERS_CHARTED = 100;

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

function countsTable(by, source, open) {
  const [name, column] = [nameKey(by), by.startsWith("col.") && findColumn(by.slice(4))];
  const hasShare = Boolean(column) && column.kind !== "date";
  const label = (row) =>
    el("bdi", row.value === null && column?.kind === "date" ? "undated" : nameValue(by, row.value));
  return table({
    title: `Uses by ${column ? name : name.toLowerCase()}`,
    ...source,
    columns: [
      {
        name,
        kind: "wide",
        cell: (row) => (open(row.value) ? link(open(row.value), label(row)) : label(row)),
      },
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

async function overTime(filter, column, per) {
  const by = `col.${column.name}`;
  const rows = await askAll("counts", filter, { by, per });
  const open = (value) =>
    value !== null && here({ tab: undefined, [`from.${column.name}`]: value, [`to.${column.name}`]: value });
  const uses = new Map(rows.filter((row) => row.value !== null).map((row) => [row.value, row.uses]));
  const marks = fillPeriods([...uses.keys()], per).map((label) => ({
    label,
    value: uses.get(label) ?? 0,
    href: open(label),
  }));
  return [marks.length > 0 && columnChart(`Uses per ${per}`, marks), countsTable(by, { rows }, open)];
}

async function byValue(filter, by, column) {
  const open = (value) => here({ tab: undefined, [by]: value });
  const { rows, total } = await ask("counts", filter, { by, limit: NUMBERS_CHARTED });
  const toMark = (row) => ({ label: nameValue(by, row.value), value: row.uses, href: open(row.value) });
  const numbers = rows
    .filter((row) => Number.isFinite(parseFloat(row.value)))
    .sort((a, b) => parseFloat(a.value) - parseFloat(b.value));
  const title = `Uses by ${nameKey(by)}`;
  const chart =
    column?.kind === "number" && total <= NUMBERS_CHARTED
      ? columnChart(title, numbers.map(toMark))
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
