// The lexicon's side of a run: its frames and verbs, with the counts of the text.

import { filterOf } from "../../app/address.js";
import { countDocuments, dimension, listUnder, tally } from "./counts.js";
import { findFrame, refusal } from "./data.js";
import { select } from "./selection.js";

const VERBS_SHOWN = 8;

const countBy = (data, selection, key) =>
  tally(data, selection, dimension(data, key)).map((row) => [row.value, row.members.length]);

function describeColumn(data, { name, kind, note, keys }) {
  const days = kind === "date" && keys.filter(Boolean).sort();
  return {
    name,
    kind,
    values: data.names[`col.${name}`].length - 1,
    note,
    ...(days && { first: days[0], last: days.at(-1) }),
  };
}

export function readOverview(data) {
  return {
    ...data.facts,
    uses: data.counted,
    held: data.details.filter(Boolean).length,
    unframed: data.uses.frame.filter((code, use) => !code && use < data.counted).length,
    frames: data.frames.size,
    known: [...data.frames.values()].filter((frame) => frame.known).length,
    verbs: new Set(data.uses.verb.slice(0, data.counted)).size,
    documents: data.names.doc.length - 1,
    sentences: data.sentences.doc.length,
    has_gold: data.names.gold.length > 1,
    columns: data.columns.map((column) => describeColumn(data, column)),
    omitted_columns: data.omitted_columns,
    writable: false,
    exported: true,
  };
}

export function listFrames(data, query) {
  const verbs = listUnder(
    tally(data, select(data, query), dimension(data, "frame"), dimension(data, "verb")),
  );
  const describe = (frame) => {
    const { id, known, framenet, families, title, definition, definition_source } = data.frames.get(frame);
    const own = verbs.get(frame) ?? [];
    const uses = own.reduce((total, [, count]) => total + count, 0);
    return {
      frame,
      id,
      uses,
      known,
      framenet,
      families,
      title,
      definition,
      definition_source,
      verbs: own.slice(0, VERBS_SHOWN),
      verb_count: own.length,
    };
  };
  const names = data.names.frame.slice(1).filter((frame) => verbs.has(frame) || !filterOf(query).size);
  return { rows: names.map(describe).sort((a, b) => b.uses - a.uses) };
}

export function readFrame(data, query) {
  const [wanted, frame] = [query.get("frame"), findFrame(data, query.get("frame"))];
  if (frame === null) {
    const gone = `The frame ${wanted} is gone: a correction dropped it, or moved its last verb.`;
    throw refusal(404, Object.hasOwn(data.facts.former, wanted) ? gone : `There is no frame '${wanted}'.`);
  }
  const selection = select(data, new URLSearchParams({ frame }));
  const { slots, ...record } = data.frames.get(frame);
  const verbs = countBy(data, selection, "verb");
  const unused = new Set(data.senses.filter((sense) => sense[1] === frame).map(([verb]) => verb));
  for (const [verb] of verbs) unused.delete(verb);
  return {
    ...record,
    uses: selection.uses.length,
    documents: countDocuments(data, selection.uses),
    verbs: [...verbs, ...[...unused].sort().map((verb) => [verb, 0])],
  };
}

export function readVerb(data, query) {
  const verb = query.get("verb");
  const selection = select(data, new URLSearchParams({ verb }));
  const counts = new Map(countBy(data, selection, "frame"));
  const own = data.senses.filter(([lemma]) => lemma === verb);
  if (!counts.size && !own.length) throw refusal(404, `There is no verb '${verb}'.`);
  const frames = new Set([...counts.keys(), ...own.map(([, frame]) => frame).filter(Boolean)]);
  const describe = (frame) => ({
    frame,
    uses: counts.get(frame) ?? 0,
    substitutes: own.find((sense) => sense[1] === frame)?.[2] ?? [],
  });
  return { verb, uses: selection.uses.length, senses: [...frames].map(describe) };
}
