// Ranges of a column of dates or numbers, and the uses that they cannot place.

import { address, keep, keysOf } from "../app/address.js";
import { ask, findColumn } from "../app/session.js";
import { note } from "./layout.js";
import { link } from "./links.js";
import { findEdge, isPeriod, PERIOD_LENGTHS } from "./periods.js";
import { counted, sum } from "./words.js";

const RANGE_KEY = /^(?:from|to)\.(.*)$/s;

// The keys that narrow a filter to one period. Where its own range ends inside that period, the end stays.
export function narrowRange(filter, name, period) {
  const narrow = (key, isLast) => {
    const isInside = (bound) =>
      bound && (findEdge(bound, isLast) - findEdge(period, isLast)) * (isLast ? -1 : 1) > 0;
    return [key, filter.has(key) ? filter.getAll(key).map((one) => (isInside(one) ? one : period)) : period];
  };
  return Object.fromEntries([narrow(`from.${name}`, false), narrow(`to.${name}`, true)]);
}

// As `Cells.list_undecided` has it: no value, and a month or a year that the range cuts.
function listUndecided(filter, { name, kind }) {
  const listCut = (bound, isLast) =>
    kind === "date" && isPeriod(bound)
      ? Object.values(PERIOD_LENGTHS)
          .map((length) => bound.slice(0, length))
          .filter((period) => findEdge(period, isLast) !== findEdge(bound, isLast))
      : [];
  const cut = [...listCut(filter.get(`from.${name}`), false), ...listCut(filter.get(`to.${name}`), true)];
  const chosen = filter.getAll(`read.${name}`);
  return [...new Set(["", ...cut])].filter((value) => !chosen.length || chosen.includes(value));
}

async function undecidedNote(filter, column, consequence) {
  const [key, values] = [`read.${column.name}`, listUndecided(filter, column)];
  const unranged = keep(filter, (other) => !RANGE_KEY.test(other));
  const rows = await Promise.all(values.map((value) => ask("uses", unranged, { [key]: value, limit: 1 })));
  const found = values.filter((_, index) => rows[index].total > 0);
  const uses = sum(rows, (row) => row.total);
  const lack = `no ${column.kind}${found.some(Boolean) ? ", or none that is exact enough" : ""}`;
  return (
    uses > 0 &&
    note(
      `The range of ${column.name} leaves out `,
      link(address("uses", unranged, { [key]: found }), counted(uses, "use")),
      ` with ${lack}. `,
      consequence,
    )
  );
}

// For each range of a filter, how many uses it leaves out because it cannot place them.
export function rangeNotes(filter, consequence) {
  const names = keysOf(filter).map((key) => filter.get(key) && key.match(RANGE_KEY)?.[1]);
  const columns = [...new Set(names)].map(findColumn).filter((column) => column && column.kind !== "text");
  return columns.map((column) => undecidedNote(filter, column, consequence));
}
