// A filter in words, with a way to take each part of it off.

import { FLAGS, here, keysOf } from "../app/address.js";
import { ask, findColumn } from "../app/session.js";
import { el } from "./dom.js";
import { note } from "./layout.js";
import { wordsNote } from "./limit.js";
import { link } from "./links.js";
import { kindOfPeriod } from "./periods.js";
import { term } from "./terms.js";
import { counted, figure, joined, listed } from "./words.js";

const KEYS = new Map(
  Object.entries({
    frame: "Frame",
    verb: "Verb",
    pos: "Part of speech",
    gold: "Gold frame",
    doc: "Document",
    negated: "Negated",
    hypothetical: "Hypothetical",
    slot: "Slot",
    filler: "Filler",
    realisation: "Expressed as",
    role: "Role",
    beside: "In documents with",
    among: "In documents with",
    outside: "Not in documents with",
    phrase: "Phrase has",
    kind: "Kind of thing",
    measure: "Measure",
    value: "Value",
    least: "At least",
    most: "At most",
    under: "Under",
    text: "Words",
    use: "Use",
  }),
);

export function nameKey(key) {
  const [, prefix, name] = key.match(/^(with|col|from|to|read)\.(.*)$/s) ?? [];
  if (!prefix) return KEYS.get(key) ?? key;
  return { from: `${name} from`, to: `${name} up to` }[prefix] ?? name;
}

// A cell as it is read: a number, a date as exact as it was written, or neither.
function nameReading(name, value) {
  if (findColumn(name)?.kind !== "date") return value || "no number";
  return value ? value + ({ year: " (no month)", month: " (no day)" }[kindOfPeriod(value)] ?? "") : "undated";
}

export function nameValue(key, value) {
  if (key.startsWith("read.")) return nameReading(key.slice(5), value);
  if (key === "among" || key === "outside") return `(${describeFilter(new URLSearchParams(value))})`;
  if (value === null || value === "") return key === "frame" ? "no frame" : "(none)";
  if (key === "negated" || key === "hypothetical") return String(value) === "true" ? "yes" : "no";
  if (key === "pos") return value.toLowerCase();
  return key.startsWith("with.") && value === "*" ? "(any)" : value;
}

export function describeKey(filter, key, most = 4) {
  const values = filter.getAll(key);
  if (key === "use" && values.length > 1) return counted(values.length, "chosen use");
  return `${nameKey(key)}: ${listed(
    values.map((value) => nameValue(key, value)),
    values.length,
    most,
  )}`;
}

export const describeFilter = (filter) =>
  keysOf(filter)
    .map((key) => describeKey(filter, key, Infinity))
    .join("; ");

export function filterChips(filter) {
  const keys = keysOf(filter);
  const without = (...gone) => here(Object.fromEntries(gone.map((key) => [key, undefined])));
  const chip = (key) => {
    const text = describeKey(filter, key);
    return el(
      "li",
      link(
        without(key),
        { class: "chip", "aria-label": `Remove the filter ${text}` },
        el("bdi", text),
        el("span", "×"),
      ),
    );
  };
  const clear = keys.length > 1 && el("li", link(without(...keys), "Clear all"));
  const chips = el("ul.chips", { "aria-label": "Filters in force" }, keys.map(chip), clear);
  return keys.length > 0 && [chips, filter.has("text") && wordsNote()];
}

// How many of the uses did not happen, with a link that leaves those out.
export async function flagsNote(filter) {
  const total = await ask("total", filter);
  const flags = FLAGS.filter((flag) => total[flag] > 0 && !filter.has(flag));
  const describe = (flag) => [
    link(here({ [flag]: true }), { "aria-label": `${figure(total[flag])} ${flag}` }, figure(total[flag])),
    total[flag] === 1 ? " is " : " are ",
    term(flag),
  ];
  const without = here(Object.fromEntries(flags.map((flag) => [flag, false])));
  return (
    flags.length > 0 &&
    note(
      `Of ${counted(total.uses, "use")}, `,
      joined(flags.map(describe), " and "),
      ". ",
      link(without, "Leave them out"),
    )
  );
}
