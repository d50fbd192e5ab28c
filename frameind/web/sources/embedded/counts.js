// Counting uses by a label, by a column, or over time.

import { PERIOD_LENGTHS } from "../../parts/periods.js";
import { compareCodes, findColumn, range, refusal } from "./data.js";
import { ARGUMENT_KEYS, hasLabel, select } from "./selection.js";

function findPeriods(data, key, per) {
  const { name, kind, keys } = findColumn(data, key.slice(4));
  if (kind !== "date") throw refusal(400, `The column ${name} does not hold dates.`);
  const periods = keys.map((day) => day?.slice(0, PERIOD_LENGTHS[per]) ?? null);
  const names = [null, ...new Set(periods.filter(Boolean).sort())];
  const codes = new Map(names.map((period, code) => [period, code]));
  return { names, codes: data.sentences[key].map((code) => codes.get(periods[code])) };
}

// The head words in a slot, whichever argument is in focus. A use that lacks the slot has the code 0.
function findFillers(data, slot, words) {
  const { filler: fillers, slot: slots } = data.arguments;
  const isInSlot = hasLabel(data, "slot", slots, [slot]);
  const isNamed =
    !words.length || words.includes("*") ? () => true : hasLabel(data, "filler", fillers, words);
  function read(use) {
    const first = data.firstArgument[use];
    const own = range(data.firstArgument[use + 1] - first)
      .map((index) => first + index)
      .filter(isInSlot);
    return own.length
      ? own
          .filter(isNamed)
          .map((one) => fillers[one])
          .filter(Boolean)
      : 0;
  }
  return { names: data.names.filler, read };
}

// What rows are counted by: its `names`, and `read(use, argument)` for a code or a list of codes.
export function dimension(data, key, per, query) {
  if (key.startsWith("with.")) return findFillers(data, key.slice(5), query.getAll(key));
  if (ARGUMENT_KEYS.includes(key))
    return {
      names: data.names[key],
      ofArguments: true,
      read: (_, argument) => data.arguments[key][argument],
    };
  if (!key.startsWith("col.")) return { names: data.names[key], read: (use) => data.uses[key][use] };
  findColumn(data, key.slice(4));
  const { names, codes } = per
    ? findPeriods(data, key, per)
    : { names: data.names[key], codes: data.sentences[key] };
  return { names, codes, isTime: Boolean(per), read: (use) => codes[data.uses.sentence[use]] };
}

// For each label or pair of labels that occurs: its `value`, its `split` and its `members`, which are distinct uses.
export function tally(data, { uses, inFocus }, first, second = { names: [null], read: () => 0 }) {
  const rows = new Map();
  function add(use, argument, code = first.read(use, argument), other = second.read(use, argument)) {
    if (Array.isArray(code)) return code.forEach((one) => add(use, argument, one, other));
    if (Array.isArray(other)) return other.forEach((one) => add(use, argument, code, one));
    const key = code * second.names.length + other;
    if (!rows.has(key))
      rows.set(key, { code, other, value: first.names[code], split: second.names[other], members: [] });
    const { members } = rows.get(key);
    if (members.at(-1) !== use) members.push(use);
  }
  for (const use of uses) {
    if (!first.ofArguments && !second.ofArguments) add(use);
    else
      for (let one = data.firstArgument[use]; one < data.firstArgument[use + 1]; one++)
        if (inFocus(one)) add(use, one);
  }
  const bySize = (a, b) => (first.isTime ? 0 : b.members.length - a.members.length);
  return [...rows.values()].sort(
    (a, b) => bySize(a, b) || compareCodes(a.code, b.code) || compareCodes(a.other, b.other),
  );
}

export const countDocuments = (data, uses) =>
  new Set(uses.map((use) => data.uses.doc[use]).filter(Boolean)).size;

// For each first label of a tally, the second ones with their uses.
export function listUnder(rows) {
  const lists = new Map();
  for (const { value, split, members } of rows) {
    if (!lists.has(value)) lists.set(value, []);
    if (split !== null) lists.get(value).push([split, members.length]);
  }
  return lists;
}

const countFlags = (data, uses, flags = ["negated", "hypothetical"]) =>
  Object.fromEntries(
    flags.map((flag) => [flag, uses.filter((use) => data.names[flag][data.uses[flag][use]]).length]),
  );

export function count(data, query) {
  const keys = [query.get("by"), query.get("split")].filter(Boolean);
  const dated =
    keys.find((key) => key.startsWith("col.") && findColumn(data, key.slice(4)).kind === "date") ?? keys[0];
  const [by, split] = keys.map((key) => dimension(data, key, key === dated && query.get("per"), query));
  const documents = by.codes && by.names.map(() => new Set());
  by.codes?.forEach((code, sentence) => documents[code].add(data.sentences.doc[sentence]));
  const flags = ["negated", "hypothetical"].filter(
    (flag) => !keys.includes(flag) && !keys.includes(`col.${flag}`),
  );
  const finish = (row) => ({
    value: row.value,
    ...(split && { split: row.split }),
    uses: row.members.length,
    documents: countDocuments(data, row.members),
    ...(documents && { all: documents[row.code].size }),
    ...countFlags(data, row.members, flags),
  });
  const rows = tally(data, select(data, query), by, split);
  if (query.get("in") !== "documents" || by.isTime) return { rows, finish };
  return { rows: rows.map(finish).sort((a, b) => b.documents - a.documents) };
}

export function countAll(data, query) {
  const { uses } = select(data, query);
  return { uses: uses.length, documents: countDocuments(data, uses), ...countFlags(data, uses) };
}
