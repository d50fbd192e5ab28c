// An axis is one thing that uses are counted by. It has:
//
// key, name:     what the source calls it, and what the page does
// asks, within:  more options for the source, and more keys for the filter
// label(value):  a value in words
// narrow(value): the keys that narrow the filter to that value, or false if none can
// controls:      its menus
// place(value):  only if its values have an order: where one lies in a chart, provided that it `isPlaced`

import { combine, here } from "../app/address.js";
import { ask, findColumn } from "../app/session.js";
import { barChart, columnChart } from "./chart.js";
import { nameKey, nameValue } from "./filters.js";
import { option } from "./layout.js";
import { link } from "./links.js";
import { kindOfPeriod, namePeriod, numberPeriod, PERIODS, suitPeriod } from "./periods.js";
import { narrowRange } from "./ranges.js";
import { figure } from "./words.js";

export const columnOf = (key) => (key?.startsWith("col.") ? findColumn(key.slice(4)) : undefined);

function timeAxis(filter, column, query) {
  const { name } = column;
  const per = PERIODS.includes(query.get("per")) ? query.get("per") : suitPeriod(column);
  const isPlaced = (value) => value !== null && kindOfPeriod(value) === per;
  const periods = PERIODS.map((period) => [period, period]);
  return {
    key: `col.${name}`,
    name,
    per,
    asks: { per },
    controls: option("Per", "per", periods, per),
    label: (value) => (isPlaced(value) ? value : nameValue(`read.${name}`, value)),
    narrow: (value) => (isPlaced(value) ? narrowRange(filter, name, value) : { [`read.${name}`]: value }),
    isPlaced,
    place: numberPeriod,
    nameAt: (at) => namePeriod(at, per),
  };
}

export function findAxis(filter, key, query) {
  if (columnOf(key)?.kind === "date") return timeAxis(filter, columnOf(key), query);
  return {
    key,
    name: key.includes(".") ? nameKey(key) : nameKey(key).toLowerCase(),
    // The uses that lack a slot would dwarf its fillers.
    within: key.startsWith("with.") && !filter.has(key) ? { [key]: "*" } : {},
    label: (value) => nameValue(key, value),
    narrow: (value) => ({ [key]: value }),
  };
}

// The options that count by one axis or two. `unit` is "uses" or "documents", and the rows with most come first.
export const countBy = (unit, by, split) =>
  combine(by.within, by.asks, split?.within, split?.asks, { by: by.key, split: split?.key, in: unit });

// The address of just what a count counts. Each part has keys that narrow the filter.
export const openCount = (unit, ...parts) =>
  parts.every(Boolean) && here(Object.assign({ tab: unit === "documents" ? unit : undefined }, ...parts));

export function countLink(count, unit, ...parts) {
  const href = count > 0 && openCount(unit, ...parts);
  return href ? link(href, figure(count)) : figure(count);
}

export const askRows = (filter, unit, axis, limit) => ask("counts", filter, countBy(unit, axis), { limit });

// The marks of a chart. `more` narrows the filter further.
export const listMarks = (axis, rows, unit, more = {}) =>
  rows
    .filter((row) => !axis.place || axis.isPlaced(row.value))
    .map((row) => ({
      label: axis.label(row.value),
      at: axis.place?.(row.value),
      value: row[unit],
      href: openCount(unit, more, axis.narrow(row.value)),
    }));

// The `options` are those of the charts.
export function drawMarks(title, axis, marks, options) {
  const { nameAt, gap } = axis;
  return marks.length > 0 && (axis.place ? columnChart : barChart)(title, marks, { nameAt, gap, ...options });
}
