// Uses in their sentences and documents. An answer says how many are `held` if the report lacks some.

import { SURE } from "../../parts/concordance.js";
import { range, refusal, tidy } from "./data.js";
import { select } from "./selection.js";

const OF_ARGUMENT = ["slot", "role", "realisation", "filler", "referent"];

const cut = (characters, spans) =>
  spans.map(([start, end]) => characters.slice(start, end).join("")).join(" ");
const label = (data, table, row, kinds) =>
  Object.fromEntries(kinds.map((kind) => [kind, data.names[kind][data[table][kind][row]]]));

function describeUse(data, use) {
  const [id, page, confidence, own, spans, ...phrases] = data.details[use];
  const text = data.texts[data.uses.sentence[use]];
  const characters = Array.from(text);
  const describe = (places, index) => ({
    spans: places,
    text: cut(characters, places),
    ...label(data, "arguments", data.firstArgument[use] + index, OF_ARGUMENT),
  });
  const labels = label(data, "uses", use, ["doc", "verb", "pos", "frame", "gold", "negated", "hypothetical"]);
  return { id, page, text, spans, confidence, own, ...labels, arguments: phrases.map(describe) };
}

const readCell = (data, name, sentence) =>
  data.names[`col.${name}`]?.[data.sentences[`col.${name}`][sentence]];

// A row of the server's download.
function flattenUse(data, number) {
  const { id, doc, page, frame, verb, pos, confidence, negated, hypothetical, text, spans, ...use } =
    describeUse(data, number);
  const row = new Map(
    Object.entries({
      use_id: id,
      doc,
      page,
      frame,
      lemma: verb,
      pos,
      confidence,
      negated,
      hypothetical,
      sentence: text,
    }),
  );
  row
    .set("start", Math.min(...spans.flat()))
    .set("end", Math.max(...spans.flat()))
    .set("verb", cut(Array.from(text), spans));
  row.set(
    "arguments",
    use.arguments.map((one) => `${one.slot ?? one.realisation}: ${tidy(one.text)}`).join("; "),
  );
  for (const { name } of data.columns.filter((column) => column.name !== "page")) {
    let key = name;
    for (let count = 2; row.has(key); count++) key = `${name}_${count}`;
    row.set(key, readCell(data, name, data.uses.sentence[number]));
  }
  return Object.fromEntries(row);
}

// The verbs take turns in proportion to their uses, each with its surest first. The unsure come last.
function rankTypical(data, { uses, held }) {
  const [sizes, turns] = [data.names.verb.map(() => 0), data.names.verb.map(() => 0)];
  for (const use of uses) sizes[data.uses.verb[use]] += 1;
  const confidence = (use) => data.details[use][2];
  const surestFirst = [...held].sort((a, b) => (confidence(b) ?? -1e9) - (confidence(a) ?? -1e9));
  const rank = (use, verb) => ++turns[verb] / sizes[verb] + ((confidence(use) ?? 1) < SURE);
  const ranks = new Map(surestFirst.map((use) => [use, rank(use, data.uses.verb[use])]));
  return (use) => ranks.get(use);
}

function findSortKey(data, selection, sort) {
  if (sort === "typical") return rankTypical(data, selection);
  if (sort.endsWith("confidence"))
    return (use) =>
      data.details[use][2] === null ? Infinity : data.details[use][2] * (sort[0] === "-" ? -1 : 1);
  if (sort === "verb" || sort === "frame") return (use) => data.uses[sort][use] || Infinity;
  if (sort !== "filler") return () => 0;
  const argumentsOf = (use) =>
    range(data.firstArgument[use + 1] - data.firstArgument[use]).map(
      (index) => data.firstArgument[use] + index,
    );
  return (use) => data.arguments.filler[argumentsOf(use).find(selection.inFocus)] || Infinity;
}

export function listUses(data, query) {
  const selection = select(data, query);
  const findKey = findSortKey(data, selection, query.get("sort") ?? "text");
  const rows = selection.held.map((use) => [findKey(use), use]).sort(([a], [b]) => (a === b ? 0 : a - b));
  const describe = query.get("format") === "csv" ? flattenUse : describeUse;
  const total = Math.max(selection.uses.length, rows.length);
  return {
    rows,
    total,
    ...(rows.length < total && { held: rows.length }),
    finish: ([, use]) => describe(data, use),
  };
}

const readPage = (text) => (/^\d{1,8}$/.test(text) ? Number(text) : (text ?? null));

export function readDocument(data, query) {
  const [doc, limit] = [query.get("doc"), Number(query.get("limit") ?? 200)];
  const code = data.names.doc.indexOf(doc);
  const all = range(data.sentences.doc.length).filter((sentence) => data.sentences.doc[sentence] === code);
  if (!all.length) throw refusal(404, `There is no document '${doc}'.`);
  const held = all.filter((sentence) => sentence in data.texts);
  const uses = select(data, new URLSearchParams({ doc })).held;
  const named = uses.find((use) => data.details[use][0] === query.get("use"));
  const offset =
    named === undefined
      ? Number(query.get("offset"))
      : limit * Math.floor(held.indexOf(data.uses.sentence[named]) / limit);
  const describe = (sentence) => ({
    text: data.texts[sentence],
    page: readPage(readCell(data, "page", sentence)),
    uses: uses.filter((use) => data.uses.sentence[use] === sentence).map((use) => describeUse(data, use)),
  });
  const cells = data.columns.map(({ name }) => [name, readCell(data, name, all[0])]);
  return {
    doc,
    columns: Object.fromEntries(
      cells.filter(([name, text]) => text && (name !== "page" || readPage(text) === text)),
    ),
    total: all.length,
    ...(held.length < all.length && { held: held.length }),
    offset,
    sentences: held.slice(offset, offset + limit).map(describe),
  };
}
