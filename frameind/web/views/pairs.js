// Two things against each other, counted in uses or in documents: a chart for each of the commonest, and a table.

import { combine } from "../app/address.js";
import { ask, askAll } from "../app/session.js";
import { askRows, countBy, countLink, drawMarks, listMarks } from "../parts/axes.js";
import { csvButton } from "../parts/csv.js";
import { el } from "../parts/dom.js";
import { note } from "../parts/layout.js";
import { table } from "../parts/table.js";
import { capital, figure } from "../parts/words.js";

const COLUMNS = 20;
const [PANELS, WIDE_PANELS, BARS] = [6, 4, 4];
const MOST_PLACES = 5000;

// An axis with an order runs along each panel, and the panels share their scales.
async function panels(filter, unit, by, split) {
  const [along, apart] = split.place && !by.place ? [split, by] : [by, split];
  const within = combine(filter, along.within, apart.within);
  const { rows, total } = await askRows(within, unit, apart, along.place ? WIDE_PANELS : PANELS);
  const load = async ({ value }) => {
    const keys = apart.narrow(value);
    const found =
      keys && (await askRows(combine(within, keys), unit, along, along.place ? MOST_PLACES : BARS));
    return keys ? listMarks(along, found.rows, unit, { ...along.within, ...keys }) : [];
  };
  const marks = await Promise.all(rows.map(load));
  const draw = ({ value }, index) => {
    const caption = apart.label(value);
    return drawMarks(caption, along, marks[index], { caption, scale: marks.flat(), height: 130 });
  };
  return [
    el(along.place ? "div.panels.rows" : "div.panels", rows.map(draw)),
    total > rows.length &&
      note(`The charts show ${rows.length} of the ${figure(total)} values of ${apart.name}.`),
  ];
}

export async function pairsAnswer(whole, unit, by, split) {
  const filter = combine(whole, by.within, split.within);
  const title = `${capital(unit)} by ${by.name} and ${split.name}`;
  const { rows: heads, total } = await askRows(filter, unit, split, COLUMNS);
  const only = (axis, rows) => (axis.place ? {} : { [axis.key]: rows.map((row) => row.value) });
  let most = 1;

  async function load(offset, limit) {
    const part = await ask("counts", filter, countBy(unit, by), { offset, limit });
    const shown = combine(filter, countBy(unit, by, split), only(by, part.rows), only(split, heads));
    const cells = new Map(part.rows.map((row) => [row.value, new Map()]));
    for (const pair of part.rows.length ? await askAll("counts", shown) : []) {
      cells.get(pair.value)?.set(pair.split, pair[unit]);
      if (!offset) most = Math.max(most, pair[unit]);
    }
    return { ...part, rows: part.rows.map((row) => ({ ...row, cells: cells.get(row.value) })) };
  }

  const column = (head) => ({
    name: [
      el("bdi", split.label(head.value)),
      el("small", countLink(head[unit], unit, by.within ?? {}, split.narrow(head.value))),
    ],
    kind: "pair",
    cell({ value, cells }) {
      const count = cells.get(head.value);
      const style = { "--share": `${Math.round(40 * Math.min(count / most, 1))}%` };
      return (
        count && el("div", { style }, countLink(count, unit, by.narrow(value), split.narrow(head.value)))
      );
    },
  });
  const listPairs = async () =>
    (await askAll("counts", filter, countBy(unit, by, split))).map((pair) => [
      [by.name, by.label(pair.value)],
      [split.name, split.label(pair.split)],
      ...["uses", "documents"].map((key) => [key, pair[key]]),
    ]);
  const pairs = table({
    title,
    size: 20,
    load,
    scrolls: true,
    columns: [
      { name: el("bdi", capital(by.name)), cell: (row) => el("bdi", by.label(row.value)) },
      {
        name: "All",
        kind: "pair",
        cell: (row) => countLink(row[unit], unit, split.within ?? {}, by.narrow(row.value)),
      },
      ...heads.map(column),
    ],
    controls: heads.length > 0 && csvButton(`Pairs of ${by.name} and ${split.name}`, listPairs, "All pairs"),
    above: () =>
      note(
        `One ${unit.slice(0, -1)} may count in several cells, so they need not add up. `,
        total > heads.length &&
          `${heads.length} of the ${figure(total)} columns are shown. “All pairs” has them all.`,
      ),
    record: (row) => [
      [by.name, by.label(row.value)],
      [`all ${unit}`, row[unit]],
      ...heads.map((head) => [split.label(head.value), row.cells.get(head.value) ?? 0]),
    ],
  });
  return [panels(filter, unit, by, split), pairs];
}
