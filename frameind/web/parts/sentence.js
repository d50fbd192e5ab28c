// A sentence with its predicate and arguments marked. Offsets count code points, as Python does.

import { session } from "../app/session.js";
import { el } from "./dom.js";
import { shorten, sum } from "./words.js";

export const HUES = [255, 55, 155, 315, 95, 200, 15, 285];
const REACH = 240;
const places = new WeakMap();

export const wordsAt = (text, spans) =>
  spans.map(([start, end]) => Array.from(text).slice(start, end).join("")).join(" ");

// Words that are selected in this node can be annotated. editing/annotating.js says what a `place` has.
// Its `shift` is added to an offset in the node, where the node leaves out the sentence's start.
export function selectable(node, place) {
  places.set(node, place);
  return node;
}

export const findPlace = (node) => places.get(node);

// A frame's commonest slots get the colours. Where the lexicon has not counted them, a slot's name decides.
export function slotColour(frame, slot) {
  const { slots } = session.overview;
  const byName = slot === null ? -1 : sum(Array.from(slot), (letter) => letter.codePointAt(0)) % HUES.length;
  const hue = HUES[Object.hasOwn(slots, frame) ? slots[frame].indexOf(slot) : byName];
  return { style: hue === undefined ? { "--tint": 0.1 } : { "--hue": hue } };
}

// Each layer has `spans` and `draw(text, isLast)`. Where layers overlap, the later one shows.
export function markUp(characters, layers, from = 0, to = characters.length) {
  const owners = new Array(characters.length).fill(null);
  for (const layer of layers) for (const [start, end] of layer.spans) owners.fill(layer, start, end);
  const pieces = [];
  for (let start = from, end = from; start < to; start = end) {
    while (end < to && owners[end] === owners[start]) end++;
    const [text, layer] = [characters.slice(start, end).join(""), owners[start]];
    pieces.push(layer ? layer.draw(text, !owners.includes(layer, end)) : text);
  }
  return pieces;
}

const labelArgument = ({ slot, role, referent }) =>
  [slot ?? role, referent && `(${shorten(referent, 30)})`].filter(Boolean).join(" ") || null;

// The labels are drawn by CSS, so that a sentence is copied without them.
export function argumentLayers(use, onArgument) {
  const layer = (argument) => ({
    spans: argument.spans,
    length: argument.text.length,
    draw: (text, isLast) =>
      el("mark", slotColour(use.frame, argument.slot), text, {
        "data-label": isLast && labelArgument(argument),
        class: onArgument && "editable",
        onclick: onArgument && (() => getSelection().isCollapsed && onArgument(argument)),
      }),
  });
  return use.arguments.map(layer).sort((a, b) => b.length - a.length);
}

// `aligned` gives one line with the predicate in the middle, as in a classic concordance.
// `uses` are all of the sentence's. One that `isFixed` cannot be annotated.
export function sentence(use, { aligned = false, onArgument, tags = [], uses = [use], isFixed } = {}) {
  const characters = Array.from(use.text);
  const layers = [
    ...argumentLayers(use, onArgument),
    { spans: use.spans, draw: (text) => el("strong", text) },
  ];
  const [start, end] = use.spans.reduce((first, span) => (span[0] < first[0] ? span : first));
  const [from, to] = [Math.max(start - REACH, 0), Math.min(end + REACH, characters.length)];
  const parts = [
    [from > 0 && el("span.cut"), markUp(characters, layers, from, start)],
    markUp(characters, layers, start, end),
    [
      markUp(characters, layers, end, to),
      to < characters.length && el("span.cut"),
      tags.map((tag) => el("span.tag", { "data-tag": tag })),
    ],
  ];
  const content = aligned ? parts.map((part) => el("span", el("span", part))) : parts;
  const node = el("p.sentence", { dir: "auto", class: aligned && "aligned" }, content);
  return isFixed ? node : selectable(node, { text: use.text, uses, open: use, shift: from });
}
