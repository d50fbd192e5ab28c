// Arguments' values, such as 12 ft or 2024-03-09: their range, and their bins. Only the server reads them.

import { address, combine } from "../app/address.js";
import { ask, session } from "../app/session.js";
import { roundUp } from "../parts/chart.js";
import { el } from "../parts/dom.js";
import { option } from "../parts/layout.js";
import { link } from "../parts/links.js";
import { namePeriod, numberPeriod, PERIODS, suitPeriod } from "../parts/periods.js";
import { figure } from "../parts/words.js";

const BINS = 16;
const AMOUNTS = new Intl.NumberFormat("en", { maximumSignificantDigits: 6 });

const spell = (value) => (typeof value === "number" ? AMOUNTS.format(value) : value);
const withUnit = (text, unit) => (unit ? `${text} ${unit}` : String(text));
const tidy = (number) => Number(number.toPrecision(12));
const asOptions = (values) => values.map((value) => [String(value), String(value)]);

// The commonest measure of these arguments, if most of them have a value.
export async function findMainMeasure(filter) {
  return session.source.live && (await ask("measures", filter, { mostly: true })).rows[0];
}

// In place of head words such as "ft" and "foot". It gives null where those say more.
export async function valueSummary(filter) {
  const found = await findMainMeasure(filter);
  if (!found) return null;
  const { measure, unit, uses, least, median, most } = found;
  const range = withUnit(least === most ? spell(least) : `${spell(least)} to ${spell(most)}`, unit);
  return link(
    address("uses", filter, { measure }),
    { class: "tally" },
    range + (least === most ? " " : `, median ${withUnit(spell(median), unit)} `),
    el("span.count", figure(uses)),
  );
}

function binDates({ least, most }, query) {
  const per = PERIODS.includes(query.get("per"))
    ? query.get("per")
    : suitPeriod({ first: least, last: most });
  return {
    asks: { per },
    controls: option("Per", "per", asOptions(PERIODS), per),
    label: (period) => period,
    limits: (period) => ({ least: period, most: period }),
    place: numberPeriod,
    nameAt: (at) => namePeriod(at, per),
    unplaced: `a date that has no ${per}`,
  };
}

const HOURS = {
  asks: { step: 1 },
  label: (time) => `${time} to ${time.slice(0, 2)}:59`,
  limits: (time) => ({ least: time, most: `${time.slice(0, 2)}:59` }),
  place: (time) => parseInt(time),
  nameAt: (hour) => `${hour}:00`,
};

// The bins suit the values within Tukey's outer fences, since one far from the rest would squeeze them all.
function binNumbers({ unit, units, least, most, quartiles: [low, high] }, query) {
  const reach = 3 * (high - low) || Infinity;
  const [first, last] = [Math.max(least, low - reach), Math.min(most, high + reach)];
  const suited = roundUp(Math.max((last - first) / BINS, 1e-6) * (last > first) || 1);
  const step = Number(query.get("step")) > 0 ? Number(query.get("step")) : suited;
  const steps = new Set([
    step,
    ...[0.1, 0.2, 0.5, 1, 2, 5].map((factor) => tidy(roundUp(0.999 * factor * suited))),
  ]);
  return {
    asks: { unit: unit ?? undefined, step },
    controls: [
      units.length > 1 && option("Unit", "unit", asOptions(units), unit, { step: undefined }),
      option("In steps of", "step", asOptions([...steps].sort((a, b) => a - b)), String(step)),
    ],
    label: (start) => withUnit(`${spell(start)} to under ${spell(start + step)}`, unit),
    limits: (start) => ({ least: withUnit(start, unit), under: withUnit(tidy(start + step), unit) }),
    place: (start) => start + step / 2,
    isNear: (start) => start + step > first && start <= last,
    gap: step,
  };
}

// An axis, as parts/axes.js has them, or null if no argument has a value.
export async function valueAxis(filter, query, { hasDates = true } = {}) {
  const { rows } = await ask("measures", filter, { unit: query.get("unit") ?? undefined });
  const measures = rows.filter((row) => hasDates || row.measure !== "date");
  const found = measures.find((row) => row.measure === query.get("of")) ?? measures[0];
  if (!found) return null;
  const { measure, unit } = found;
  const bins = measure === "time" ? HOURS : (measure === "date" ? binDates : binNumbers)(found, query);
  // A bin's limits are added to the filter's, which may be tighter.
  const add = ([key, limit]) => [key, [...new Set([...filter.getAll(key), limit])]];
  const choices = measures.map((row) => [row.measure, `${row.measure} (${figure(row.uses)})`]);
  return {
    ...bins,
    key: "value",
    name: unit && unit !== measure ? `${measure} in ${unit}` : measure,
    within: { measure },
    asks: combine(bins.asks),
    controls: [
      choices.length > 1 && option("Measure", "of", choices, measure, { step: undefined }),
      bins.controls,
    ],
    label: (value) => (value === null ? bins.unplaced : bins.label(value)),
    narrow: (value) =>
      value !== null && { measure, ...Object.fromEntries(Object.entries(bins.limits(value)).map(add)) },
    isPlaced: (value) => value !== null && (bins.isNear?.(value) ?? true),
  };
}
