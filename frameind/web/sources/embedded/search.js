// One search for frames, verbs, fillers, documents, uses and free text, as workbench/questions/search.py has it.
// Only the server reads several words as filters.

import { counted } from "../../parts/words.js";
import { dimension, tally } from "./counts.js";
import { splitWords, tidy } from "./data.js";
import { findLemmas } from "./forms.js";
import { select } from "./selection.js";
import { readTitles } from "./titles.js";

// How well a hit matches, the best first.
const [NAMED, EXACT, DOCUMENT, WORD, TEXT, TITLE, START] = [0, 1, 2, 3, 4, 5, 6];
const KINDS = ["use", "verb", "frame", "doc", "filler", "text"];
const SHARE_OF_FORM = 0.25;
const WORDS_OF_NAME = 3;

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
    .map(({ frame }) => hit(typed === frame && typed === typed.toLowerCase() ? EXACT : NAMED, frame));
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

function matchName(kind, name, word, lemmas) {
  if (name === word) return { rank: kind === "doc" ? DOCUMENT : EXACT };
  if (kind !== "doc" && lemmas.includes(name))
    return { rank: EXACT, note: `form: ${word}`, share: SHARE_OF_FORM };
  if ([word, ...lemmas].some((first) => name.startsWith(`${first} `))) return { rank: WORD };
  return name.startsWith(word) ? { rank: START } : null;
}

function* findNames(data, word, lemmas) {
  for (const kind of ["verb", "filler", "doc"]) {
    for (const value of data.names[kind].slice(1)) {
      const match = matchName(kind, value.toLowerCase(), word, lemmas);
      const uses = data.totals[kind].get(value) ?? 0;
      if (match && (uses || kind === "doc")) yield { kind, value, uses, note: null, ...match };
    }
  }
}

function* findTitles(data, typed) {
  const words = splitWords(typed);
  const found = [...readTitles(data)].filter(([, { title, isGiven }]) => {
    if (!title || !words.length) return false;
    if (!isGiven && !(words.length > 1 && title.normalize("NFC").toLowerCase().startsWith(typed)))
      return false;
    return words.every((word) => splitWords(title).includes(word));
  });
  const inOrder = found.filter(([, { title }]) => space(title).includes(space(typed))).map(([doc]) => doc);
  for (const [value, { title }] of found) {
    const isOnly = inOrder.length === 1 && inOrder[0] === value && words.length >= WORDS_OF_NAME;
    const rank = isOnly || space(title) === space(typed) ? DOCUMENT : inOrder.includes(value) ? TITLE : START;
    yield { rank, kind: "doc", value, uses: data.totals.doc.get(value) ?? 0, note: null };
  }
}

function* findText(data, typed) {
  if (data.details.some((detail) => detail[0] === typed))
    yield { rank: NAMED, kind: "use", value: typed, uses: 1, note: null };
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
    ...findTitles(data, word),
    ...findText(data, typed),
  ];
  const weigh = ({ uses, share = 1 }) => uses * share;
  hits.sort(
    (a, b) =>
      a.rank - b.rank ||
      weigh(b) - weigh(a) ||
      KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) ||
      (a.value > b.value) - (a.value < b.value),
  );
  const best = new Map();
  for (const { rank, share, ...hit } of hits)
    if (!best.has(`${hit.kind} ${hit.value}`)) best.set(`${hit.kind} ${hit.value}`, hit);
  return { rows: [...best.values()] };
}
