// The one filter of all questions, as workbench/selection.py has it.
// Different keys must all hold, and of one key's values any. The empty value stands for none.

import { filterOf, keysOf } from "../../app/address.js";
import { findColumn, findFrame, refusal, splitWords } from "./data.js";

// They are all about the same argument, the focus.
export const ARGUMENT_KEYS = ["slot", "filler", "realisation", "role"];

function hasLabel(data, kind, codes, values) {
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

function isInRange(data, { name, kind, note, keys }, bounds, isUpper) {
  if (kind === "text") throw refusal(400, note ?? `The column ${name} does not hold dates or numbers.`);
  const wrong = bounds.find((bound) =>
    kind === "number" ? Number.isNaN(Number(bound)) : !/^\d{4}(-\d\d){0,2}$/.test(bound),
  );
  const example = kind === "number" ? "a number" : "a date such as 2024, 2024-03 or 2024-03-09";
  if (wrong) throw refusal(400, `A limit of ${name} is ${example}, not '${wrong}'.`);
  const passes = (key, bound) => {
    const [own, limit] = kind === "number" ? [key, Number(bound)] : [key.slice(0, bound.length), bound];
    return isUpper ? own <= limit : own >= limit;
  };
  const chosen = keys.map((key) => key !== null && bounds.some((bound) => passes(key, bound)));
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
  if (prefix)
    return values.includes("")
      ? () => true
      : isInRange(data, findColumn(data, name), values, prefix === "to");
  if (key === "text") return values.every((value) => value.trim()) ? hasWords(data, values) : () => true;
  if (key === "use") return (use) => values.includes(data.details[use][0]);
  if (key === "beside") {
    const isFramed = makeTest(data, "frame", values);
    const documents = new Set(data.uses.doc.filter((_, use) => isFramed(use)));
    return (use) => documents.has(data.uses.doc[use]);
  }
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
