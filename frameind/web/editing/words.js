// The words that are selected in a sentence, and the bar that offers to annotate them.
//
// The browser counts UTF-16 units. A span counts code points, as Python does.

import { isWritable, session } from "../app/session.js";
import { el, fill } from "../parts/dom.js";
import { findPlace, wordsAt } from "../parts/sentence.js";
import { keyButton, runAction } from "./actions.js";
import { listWordActions } from "./annotating.js";

// In a script that has no spaces, each character can be selected alone.
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]`;
const WORD = new RegExp(String.raw`(?:(?!${UNSPACED})[\p{L}\p{M}\p{N}])+|\S\p{M}*`, "gu");
const ARROWS = { ArrowRight: 1, ArrowLeft: -1 };

export const wordsBar = el("div.selection", {
  role: "toolbar",
  "aria-label": "Selected words",
  onmousedown: (event) => event.preventDefault(), // The words stay selected.
});

const listWords = (node) =>
  [...node.textContent.matchAll(WORD)].map(({ index, 0: word }) => [index, index + word.length]);

// How many units of the node's text come before a point, which may lie outside it.
function measure(node, ...point) {
  const range = new Range();
  range.selectNodeContents(node);
  const side = range.comparePoint(...point);
  if (side === 0) range.setEnd(...point);
  return side < 0 ? 0 : range.toString().length;
}

function findPoint(node, units) {
  const walker = document.createTreeWalker(node, NodeFilter.SHOW_TEXT);
  while (units > walker.nextNode().length) units -= walker.currentNode.length;
  return [walker.currentNode, units];
}

// The node's words that the selection touches.
function listSelected(node) {
  if (getSelection().isCollapsed) return [];
  const range = getSelection().getRangeAt(0);
  const start = measure(node, range.startContainer, range.startOffset);
  const end = measure(node, range.endContainer, range.endOffset);
  return listWords(node).filter(([from, to]) => from < end && start < to);
}

// Null unless words of exactly one sentence are selected.
function readSelection() {
  if (getSelection().isCollapsed || document.querySelector("dialog[open]")) return null;
  const range = getSelection().getRangeAt(0);
  const [node, other] = [...document.querySelectorAll("main .sentence")].filter(
    (one) => range.intersectsNode(one) && listSelected(one).length,
  );
  const place = !other && findPlace(node);
  if (!place) return null;
  const words = listSelected(node);
  const count = (units) => Array.from(node.textContent.slice(0, units)).length + (place.shift ?? 0);
  return { place, span: [count(words[0][0]), count(words.at(-1)[1])] };
}

export function updateWordsBar() {
  const selected = session.overview && isWritable() && readSelection();
  if (!selected) return fill(wordsBar);
  const { place, span } = selected;
  function draw(action) {
    return keyButton(action.label, action.key, () => {
      getSelection().removeAllRanges();
      runAction(action);
    });
  }
  fill(
    wordsBar,
    el("b", { role: "status" }, el("bdi", `“${wordsAt(place.text, [span])}”`)),
    listWordActions(place, span).map(draw),
  );
}

// An arrow key selects the next word or the one before, and with Shift it moves the selection's end.
// Says whether the key was one of those.
export function selectByKey(node, { key, shiftKey }) {
  if (!node || !(key in ARROWS) || !isWritable()) return false;
  const step = getComputedStyle(node).direction === "rtl" ? -ARROWS[key] : ARROWS[key];
  const [words, selected] = [listWords(node), listSelected(node)];
  const [first, last] = [selected[0], selected.at(-1)].map((word) =>
    words.findIndex(([start]) => start === word?.[0]),
  );
  const next = words[(step > 0 || shiftKey ? last : first < 0 ? words.length : first) + step];
  if (next) {
    const start = shiftKey && first >= 0 ? Math.min(words[first][0], next[0]) : next[0];
    getSelection().setBaseAndExtent(...findPoint(node, start), ...findPoint(node, next[1]));
    updateWordsBar();
  }
  return true;
}

// Says whether any were selected.
export function clearWords() {
  if (!wordsBar.children.length) return false;
  getSelection().removeAllRanges();
  fill(wordsBar);
  return true;
}
