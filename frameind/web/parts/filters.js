// A filter in words, with a way to take each part of it off.

import { here, keysOf } from "../app/address.js";
import { findColumn } from "../app/session.js";
import { el } from "./dom.js";
import { wordsNote } from "./limit.js";
import { link } from "./links.js";
import { kindOfPeriod } from "./periods.js";
import { counted, listed } from "./words.js";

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
  if (value === null || value === "") return key === "frame" ? "no frame" : "(none)";
  if (key === "negated" || key === "hypothetical") return String(value) === "true" ? "yes" : "no";
  if (key === "pos") return value.toLowerCase();
  return key.startsWith("with.") && value === "*" ? "(any)" : value;
}

export function describeKey(filter, key) {
  const values = filter.getAll(key);
  if (key === "use" && values.length > 1) return counted(values.length, "chosen use");
  return `${nameKey(key)}: ${listed(
    values.map((value) => nameValue(key, value)),
    values.length,
    4,
  )}`;
}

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
