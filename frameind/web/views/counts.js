// Uses or documents counted by a column, over time, by a value, or by what the lexicon says of them, with a chart.

import { FLAGS } from "../app/address.js";
import { askAll, pages, session } from "../app/session.js";
import {
  askRows,
  columnOf,
  countBy,
  countLink,
  drawMarks,
  findAxis,
  listMarks,
  openCount,
} from "../parts/axes.js";
import { columnChart } from "../parts/chart.js";
import { el } from "../parts/dom.js";
import { listSlotNames } from "../parts/facets.js";
import { nameKey } from "../parts/filters.js";
import { note, option } from "../parts/layout.js";
import { link } from "../parts/links.js";
import { table, usesColumn } from "../parts/table.js";
import { capital, counted, figure, joined, listed, percent, sum } from "../parts/words.js";
import { findMainMeasure, valueAxis } from "./amounts.js";
import { pairsAnswer } from "./pairs.js";

const BARS = 10;
const OFF_CHART_NAMED = 4;
const NUMBERS_CHARTED = 100;
// As outputs/columns.py reads a cell.
const NUMBER = /^[-+]?(0|[1-9]\d{0,17})(\.\d+)?%?$/;

const sumUses = (rows) => sum(rows, (row) => row.uses);

function listKeys(filter, slots) {
  const { columns, has_gold: hasGold } = session.overview;
  const fitness = ({ kind, values }) =>
    kind === "date" ? 0 : values > 1 && values <= NUMBERS_CHARTED ? 1 : 3;
  const own = [
    "frame",
    "verb",
    "slot",
    "filler",
    ...(session.source.live ? ["value"] : []),
    "realisation",
    "role",
    "pos",
    ...FLAGS,
    ...(hasGold ? ["gold"] : []),
    ...slots.map((slot) => `with.${slot}`),
  ];
  const keys = [
    ...columns.map((column) => [`col.${column.name}`, fitness(column)]),
    ...own.map((key) => [key, filter.getAll(key).length === 1 ? 4 : 2]),
  ];
  return keys.sort((a, b) => a[1] - b[1]).map(([key]) => key);
}

function countsTable(filter, unit, axis) {
  const column = columnOf(axis.key);
  const hasShare = Boolean(column) && column.kind !== "date";
  const name = ({ value }) => {
    const [href, label] = [openCount(unit, axis.narrow(value)), el("bdi", axis.label(value))];
    return href ? link(href, label) : label;
  };
  const flags = FLAGS.filter((flag) => axis.key !== flag && axis.key !== `col.${flag}` && !filter.has(flag));
  const flagColumn = (flag) => ({
    name: capital(flag),
    kind: "number optional",
    cell: (row) => row[flag] > 0 && countLink(row[flag], "uses", axis.narrow(row.value), { [flag]: true }),
  });
  return table({
    title: `${capital(unit)} by ${axis.name}`,
    load: pages("counts", filter, countBy(unit, axis)),
    stacks: true,
    columns: [
      { name: el("bdi", capital(axis.name)), kind: "wide", cell: name },
      usesColumn((row) => countLink(row.uses, "uses", axis.narrow(row.value))),
      ...flags.map(flagColumn),
      {
        name: "Documents",
        kind: "number",
        cell: (row) => countLink(row.documents, "documents", axis.narrow(row.value)),
      },
      hasShare && {
        name: "Share",
        kind: "number",
        cell: (row) => `${percent(row.documents, row.all)} of ${figure(row.all)}`,
      },
    ].filter(Boolean),
    above: () => hasShare && note(`The share is of all the documents with that value of ${axis.name}.`),
    record: (row) => ({
      value: axis.key === "value" ? axis.label(row.value) : row.value,
      uses: row.uses,
      documents: row.documents,
      ...(hasShare && { all_documents: row.all }),
      ...Object.fromEntries(flags.map((flag) => [flag, row[flag]])),
    }),
  });
}

// A part has a number of uses, what they have, and their address.
function offChartNote(...parts) {
  const links = parts
    .filter(([uses]) => uses > 0)
    .map(([uses, what, href]) => [
      href ? link(href, counted(uses, "use")) : counted(uses, "use"),
      ` with ${what}`,
    ]);
  return links.length > 0 && note("Not in the chart: ", joined(links, ", and "), ".");
}

async function timeChart(filter, unit, axis) {
  const rows = await askAll("counts", filter, countBy(unit, axis));
  const open = (values) => openCount("uses", { [`read.${axis.name}`]: values });
  const coarse = rows.filter((row) => row.value !== null && !axis.isPlaced(row.value));
  return [
    drawMarks(`${capital(unit)} per ${axis.per}`, axis, listMarks(axis, rows, unit)),
    offChartNote(
      [sumUses(rows.filter((row) => row.value === null)), "no date", open(null)],
      [sumUses(coarse), `a date that has no ${axis.per}`, open(coarse.map((row) => row.value))],
    ),
  ];
}

async function binsChart(filter, unit, axis) {
  const rows = await askAll("counts", filter, countBy(unit, axis));
  const off = rows.filter((row) => !axis.isPlaced(row.value));
  const describe = ({ uses, value }) => [uses, axis.label(value), openCount("uses", axis.narrow(value))];
  return [
    drawMarks(`${capital(unit)} by ${axis.name}`, axis, listMarks(axis, rows, unit)),
    off.length > OFF_CHART_NAMED
      ? note(
          `Not in the chart: ${counted(off.length, "step")} far from the rest. The tab Count lists them by value.`,
        )
      : offChartNote(...off.map(describe)),
  ];
}

// 5 and 5.0 share a column. A number far from the rest, by Tukey's outer fences, would squeeze all the others.
function numbersChart(title, unit, { name }, rows) {
  const open = (value, opened = "uses") => openCount(opened, { [`read.${name}`]: value });
  const marks = new Map();
  for (const row of rows.filter((row) => NUMBER.test(row.value))) {
    const at = parseFloat(row.value);
    if (!marks.has(at))
      marks.set(at, { label: row.value, at, value: 0, uses: 0, href: open(row.value, unit) });
    marks.get(at).value += row[unit];
    marks.get(at).uses += row.uses;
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
      [sumUses(far), `a number far from the rest (${listed(labels)})`, open(labels)],
    ),
  ];
}

async function labelsChart(filter, unit, axis) {
  const { rows, total } = await askRows(filter, unit, axis, NUMBERS_CHARTED);
  const [title, column] = [`${capital(unit)} by ${axis.name}`, columnOf(axis.key)];
  if (column?.kind === "number" && total <= NUMBERS_CHARTED) return numbersChart(title, unit, column, rows);
  const caption = total > BARS && `The ${BARS} commonest of ${figure(total)}.`;
  return drawMarks(title, axis, listMarks(axis, rows.slice(0, BARS), unit), { caption });
}

// For arguments that mostly have a value, whose head words would only be "ft" and "foot".
export async function valuesSection(filter, query) {
  const axis = (await findMainMeasure(filter)) && (await valueAxis(filter, query));
  return (
    axis &&
    el("section", el("div.top", el("h2", capital(axis.name)), axis.controls), binsChart(filter, "uses", axis))
  );
}

const isDate = (key) => columnOf(key)?.kind === "date";

export async function countsTab(filter, query) {
  const chosenSlots = ["by", "split"].flatMap((key) => query.get(key)?.match(/^with\.(.*)$/s)?.[1] ?? []);
  const keys = listKeys(filter, [...new Set([...(await listSlotNames(filter)), ...chosenSlots])]);
  const by = keys.includes(query.get("by")) ? query.get("by") : keys[0];
  const others = keys.filter((key) => key !== by && !(isDate(by) && isDate(key)));
  const split = others.includes(query.get("split")) ? query.get("split") : "";
  const unit = query.get("in") === "documents" ? "documents" : "uses";
  const hasDates = ![by, split].some(isDate);
  const find = (key) =>
    key === "value" ? valueAxis(filter, query, { hasDates }) : findAxis(filter, key, query);
  const axes = await Promise.all([by, split].filter(Boolean).map(find));
  const offer = (key) => [key, key.startsWith("with.") ? `Filler of ${nameKey(key)}` : nameKey(key)];
  const controls = el(
    "div.controls",
    option("Count by", "by", keys.map(offer), by),
    option("Against", "split", [["", "nothing"], ...others.map(offer)], split),
    option(
      "In",
      "in",
      [
        ["", "uses"],
        ["documents", "documents"],
      ],
      query.get("in") ?? "",
    ),
    axes.map((axis) => axis?.controls),
  );
  if (axes.includes(null)) return [controls, note("No argument of these uses has a value.")];
  const notes = [by, split].map((key) => columnOf(key)?.note && note(columnOf(key).note));
  if (split) return [controls, notes, pairsAnswer(filter, unit, ...axes)];
  const chart = by === "value" ? binsChart : isDate(by) ? timeChart : labelsChart;
  return [controls, notes, chart(filter, unit, axes[0]), countsTable(filter, unit, axes[0])];
}
