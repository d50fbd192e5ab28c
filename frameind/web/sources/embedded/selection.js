// The one filter of all questions, as workbench/selection.py has it.
// Different keys must all hold, and of one key's values any. The empty value stands for none.

import { filterOf, keysOf } from "../../app/address.js";
import { findEdge, isPeriod } from "../../parts/periods.js";
import { findColumn, findFrame, refusal, splitWords } from "./data.js";

// They are all about the same argument, the focus.
export const ARGUMENT_KEYS = ["slot", "filler", "realisation", "role"];
const NUMBER = /^[-+]?((\d+\.?\d*|\.\d+)(e[-+]?\d+)?|inf)%?$/i;

export function hasLabel(data, kind, codes, values) {
  const wanted = new Set(values);
  const chosen = data.names[kind].map((name) => wanted.has(String(name ?? "")));
  return (row) => chosen[codes[row]];
}

function anyArgument(data, test) {
  return (use) => {
    for (let argument = data.firstArgument[use]; argument < data.firstArgument[use + 1]; argument++)
      if (test(argument)) return true;
    return false;
  };
}

function hasSlot(data, slot, words) {
  const isInSlot = hasLabel(data, "slot", data.arguments.slot, [slot]);
  const isNamed = words.includes("*")
    ? () => true
    : hasLabel(data, "filler", data.arguments.filler, words.filter(Boolean));
  const [hasAny, hasNamed] = [
    anyArgument(data, isInSlot),
    anyArgument(data, (argument) => isInSlot(argument) && isNamed(argument)),
  ];
  return (use) => hasNamed(use) || (words.includes("") && !hasAny(use));
}

function hasWords(data, phrases) {
  const wanted = phrases.map(splitWords).filter((words) => words.length);
  return (use) => {
    const sentence = data.uses.sentence[use];
    if (!(sentence in data.texts)) return false;
    if (!data.sentenceWords.has(sentence)) data.sentenceWords.set(sentence, splitWords(data.texts[sentence]));
    return wanted.some((words) => words.every((word) => data.sentenceWords.get(sentence).includes(word)));
  };
}

function readLimit({ name, kind }, text) {
  if (kind === "number" && NUMBER.test(text)) return parseFloat(text.replace(/inf/i, "Infinity"));
  if (kind === "date" && isPeriod(text)) return text;
  const example = kind === "number" ? "a number" : "a date such as 2024, 2024-03 or 2024-03-09";
  throw refusal(400, `A limit of ${name} is ${example}, not '${text}'.`);
}

// `prefix` is from, to or read. A month or a year must lie wholly on its side of a limit.
function hasReading(data, column, prefix, values) {
  const { name, kind, note, keys } = column;
  if (kind === "text") throw refusal(400, note ?? `The column ${name} does not hold dates or numbers.`);
  const limits = values.map((value) => (value ? readLimit(column, value) : null));
  const place = (key) => (kind === "date" ? findEdge(key, prefix === "to") : key);
  const passes = (key, limit) => {
    if (prefix === "read") return key === limit;
    return key !== null && (prefix === "to" ? place(key) <= place(limit) : place(key) >= place(limit));
  };
  const chosen = keys.map((key) => limits.some((limit) => passes(key, limit)));
  const codes = data.sentences[`col.${name}`];
  return (use) => chosen[codes[data.uses.sentence[use]]];
}

function makeTest(data, key, values) {
  const [, prefix, name] = key.match(/^(\w+)\.(.*)$/s) ?? [];
  if (prefix === "with") return hasSlot(data, name, values);
  if (prefix === "col") {
    findColumn(data, name);
    const test = hasLabel(data, key, data.sentences[key], values);
    return (use) => test(data.uses.sentence[use]);
  }
  if (prefix) {
    const column = findColumn(data, name);
    return prefix !== "read" && values.includes("") ? () => true : hasReading(data, column, prefix, values);
  }
  if (key === "text") return values.every((value) => value.trim()) ? hasWords(data, values) : () => true;
  if (key === "use") return (use) => values.includes(data.details[use][0]);
  if (key === "among" || key === "outside") {
    const listDocuments = (value) =>
      select(data, new URLSearchParams(value)).uses.map((use) => data.uses.doc[use]);
    const found = values.map((value) => new Set(listDocuments(value)));
    return (use) => found.every((documents) => documents.has(data.uses.doc[use]) === (key === "among"));
  }
  if (key === "beside") {
    const isFramed = makeTest(data, "frame", values);
    const documents = new Set(data.uses.doc.filter((_, use) => isFramed(use)));
    return (use) => documents.has(data.uses.doc[use]);
  }
  if (!(key in data.uses))
    throw refusal(400, `A report has no filter “${key}”. Run frameind serve for that.`);
  return hasLabel(
    data,
    key,
    data.uses[key],
    key === "frame" ? values.map((value) => findFrame(data, value) ?? value) : values,
  );
}

// `uses` are those that pass and are counted, `held` those that pass and can be shown, and `inFocus` tests an argument.
export function select(data, query) {
  const filter = filterOf(query);
  const [focusKeys, useKeys] = [true, false].map((wanted) =>
    keysOf(filter).filter((key) => ARGUMENT_KEYS.includes(key) === wanted),
  );
  const focus = focusKeys.map((key) => hasLabel(data, key, data.arguments[key], filter.getAll(key)));
  const inFocus = (argument) => focus.every((test) => test(argument));
  const tests = [
    ...useKeys.map((key) => makeTest(data, key, filter.getAll(key))),
    ...(focus.length ? [anyArgument(data, inFocus)] : []),
  ];
  const [uses, held] = [[], []];
  for (let use = 0; use < data.details.length; use++) {
    if (!tests.every((test) => test(use))) continue;
    if (use < data.counted) uses.push(use);
    if (data.details[use]) held.push(use);
  }
  return { uses, held, inFocus };
}
