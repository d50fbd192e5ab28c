// One search for frames, verbs, fillers, documents, uses and free text, as workbench/questions/search.py has it.

import { counted } from "../../parts/words.js";
import { dimension, tally } from "./counts.js";
import { splitWords, tidy } from "./data.js";
import { findLemmas } from "./forms.js";
import { select } from "./selection.js";

// How well a hit matches, the best first.
const [EXACT, FORM, WORD, TEXT, START] = [0, 1, 2, 3, 4];
const KINDS = ["use", "verb", "frame", "doc", "filler", "text"];

const space = (name) =>
  ` ${name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()} `;

// For each kind of label, the uses of each name. They are counted at the first search.
function countUses(data) {
  const everything = select(data, new URLSearchParams());
  const count = (kind) =>
    new Map(tally(data, everything, dimension(data, kind)).map((row) => [row.value, row.members.length]));
  return Object.fromEntries(["frame", "verb", "filler", "doc"].map((kind) => [kind, count(kind)]));
}

function* findFrames(data, typed, lemmas) {
  const hit = (rank, value, note = null) => ({
    rank,
    kind: "frame",
    value,
    uses: data.totals.frame.get(value) ?? 0,
    note,
  });
  const frames = [...data.frames.values()];
  yield* frames
    .filter(({ frame, id }) => frame === typed || id === typed)
    .map(({ frame }) => hit(EXACT, frame));
  const wanted = space(typed);
  if (!wanted.trim()) return;
  const former = Object.entries(data.facts.former)
    .filter(([, now]) => now)
    .map(([old, now]) => [old, now, `was ${old}`]);
  for (const [name, frame, note] of [...frames.map(({ frame }) => [frame, frame]), ...former]) {
    const spaced = space(name);
    if (spaced.includes(wanted) || lemmas.some((lemma) => spaced.includes(` ${lemma} `)))
      yield hit(spaced === wanted ? EXACT : WORD, frame, note);
    else if (spaced.includes(wanted.slice(0, -1))) yield hit(START, frame, note);
  }
}

function rankName(name, word, lemmas, isInflected) {
  if (name === word) return EXACT;
  if (isInflected && lemmas.includes(name)) return FORM;
  if ([word, ...lemmas].some((first) => name.startsWith(`${first} `))) return WORD;
  return name.startsWith(word) ? START : null;
}

function* findNames(data, word, lemmas) {
  for (const kind of ["verb", "filler", "doc"]) {
    for (const value of data.names[kind].slice(1)) {
      const [rank, uses] = [
        rankName(value.toLowerCase(), word, lemmas, kind !== "doc"),
        data.totals[kind].get(value) ?? 0,
      ];
      if (rank !== null && (uses || kind === "doc"))
        yield { rank, kind, value, uses, note: rank === FORM ? `form: ${word}` : null };
    }
  }
}

function* findText(data, typed) {
  if (data.details.some((detail) => detail[0] === typed))
    yield { rank: EXACT, kind: "use", value: typed, uses: 1, note: null };
  const uses = splitWords(typed).length ? select(data, new URLSearchParams({ text: typed })).held : [];
  const note = `all uses in ${counted(new Set(uses.map((use) => data.uses.sentence[use])).size, "sentence")}`;
  if (uses.length) yield { rank: TEXT, kind: "text", value: typed, uses: uses.length, note };
}

export function search(data, query) {
  const typed = tidy(query.get("q"));
  if (!typed) return { rows: [] };
  data.totals ??= countUses(data);
  const word = typed.toLowerCase();
  const lemmas = findLemmas(data, word);
  const hits = [
    ...findFrames(data, typed, lemmas),
    ...findNames(data, word, lemmas),
    ...findText(data, typed),
  ];
  const kindRank = (hit) => (hit.rank <= FORM ? KINDS.indexOf(hit.kind) : 0);
  hits.sort(
    (a, b) =>
      a.rank - b.rank ||
      kindRank(a) - kindRank(b) ||
      b.uses - a.uses ||
      (a.value > b.value) - (a.value < b.value),
  );
  const best = new Map();
  for (const { rank, ...hit } of hits)
    if (!best.has(`${hit.kind} ${hit.value}`)) best.set(`${hit.kind} ${hit.value}`, hit);
  return { rows: [...best.values()] };
}
