// The review queue's sentences: one at a time, those that would teach most first.

import { address, go, here } from "../app/address.js";
import { ask, session } from "../app/session.js";
import { keyButton } from "../editing/actions.js";
import { annotation } from "../parts/annotation.js";
import { button, el } from "../parts/dom.js";
import { note } from "../parts/layout.js";
import { documentLink, link } from "../parts/links.js";
import { counted } from "../parts/words.js";

const SHOWN_KEPT = 50;
const skipped = new Set();
const shown = new Set();
let shownFor = "";

export function restartSentenceQueue() {
  shown.clear();
  skipped.clear();
}

function wordsForm(value) {
  const input = el("input", { type: "text", name: "text", dir: "auto", value });
  function onsubmit(event) {
    event.preventDefault();
    input.blur();
    go(here({ text: input.value.trim() || undefined }));
  }
  return el("form.controls", { onsubmit }, el("label.option", el("span", "With the words"), input));
}

// The `facts` for the page's heading, and its `content`.
export async function drawSentenceQueue(query) {
  const text = query.get("text") ?? "";
  if (shownFor !== text) shown.clear();
  shownFor = text;
  const asked = { text, shown: [...shown].slice(-SHOWN_KEPT), skipped: [...skipped] };
  const { sentence, total, confirmed } = await ask("review/sentence", asked);
  if (sentence) shown.add(sentence.number);
  function skip() {
    skipped.add(sentence.number);
    session.redraw();
  }
  function offerAgain() {
    restartSentenceQueue();
    session.redraw();
  }
  return {
    facts: [
      counted(total, "sentence"),
      "Those that would teach most come first",
      link(address("teach"), `${counted(confirmed, "sentence")} confirmed`),
    ],
    content: [
      wordsForm(text),
      sentence
        ? annotation(sentence, keyButton("Skip", "s", skip), documentLink(sentence.doc))
        : note("No sentence is left. ", total > 0 && button("Show the skipped ones again", offerAgain)),
    ],
  };
}
