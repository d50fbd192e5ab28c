// Numbers and lists in words.

import { el } from "./dom.js";

const FIGURES = new Intl.NumberFormat("en");
const SHARES = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 3 });

export const figure = (number) => FIGURES.format(number);
export const counted = (number, noun) => `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;
export const capital = (text) => text[0].toUpperCase() + text.slice(1);
export const sum = (items, of) => items.reduce((total, item) => total + of(item), 0);
export const joined = (items, separator) =>
  items.flatMap((item, index) => (index ? [separator, item] : [item]));

// To three digits, so that the ratio of two shares can be read from them.
// Only none is 0%, and only all is 100%.
export function percent(part, whole) {
  const text = SHARES.format(whole ? part / whole : 0);
  return text === "100%" && part < whole ? ">99.9%" : text;
}

// The first few of `total` names, with a sign of the rest.
export function listed(names, total = names.length, most = 8) {
  const shown = names.slice(0, most);
  return shown.join(", ") + (total > shown.length ? ` and ${figure(total - shown.length)} more` : "");
}

export function shorten(text, length) {
  const characters = Array.from(text);
  return characters.slice(0, length).join("") + (characters.length > length ? "…" : "");
}

// Pairs of a word and its count, as a cell of a CSV file.
export const tallied = (pairs) => pairs.map(([word, uses]) => `${word} (${uses})`).join(", ");

// A name that may wrap after its underscores, and that keeps its own direction.
export const breakable = (name) =>
  el(
    "bdi",
    joined(name.split(/(?<=_)/), null).map((part) => part ?? el("wbr")),
  );
