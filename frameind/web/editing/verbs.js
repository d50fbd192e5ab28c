// Corrections of verbs. An item has a `verb`, and a `frame` if only its uses in that frame are meant.

import { address } from "../app/address.js";
import { listed } from "../parts/words.js";
import { textField } from "./fields.js";
import { frameField, showForm } from "./form.js";
import { splitFrame } from "./frames.js";
import { readFilter } from "./scope.js";

const filterFor = ([{ frame }]) => readFilter("verb", frame && "frame");

const name = (items) =>
  listed(
    items.map(({ verb, frame }) => (frame ? `“${verb}” in ${frame}` : `“${verb}”`)),
    undefined,
    4,
  );

async function move(items) {
  const frames = items.map((item) => item.frame);
  showForm({
    title: `Move ${name(items)}`,
    intro: !frames[0] && "The uses move whichever frames they are in.",
    fields: [await frameField("To the frame", { near: frames[0], except: frames })],
    submit: "Move",
    filter: filterFor(items),
    moves: true,
    steps: (to) => items.map(({ verb, frame }) => ({ move: verb, frame, to })),
  });
}

function fixLemma(items) {
  const verbs = [...new Set(items.map((item) => item.verb))];
  const frames = items.map((item) => item.frame);
  showForm({
    title: `Correct the lemma ${listed(verbs)}`,
    intro: "The uses keep their frames.",
    fields: [textField("Right lemma", { value: verbs[0] })],
    submit: "Correct",
    filter: { ...filterFor(items), ...(frames[0] && { frame: frames }) },
    covers: () => [{ drop_verb: verbs }],
    steps: (to) => verbs.filter((verb) => verb !== to).map((verb) => ({ fix_lemma: verb, to })),
    follow: { page: "verb", address: (to) => address(["verb", to]) },
  });
}

function drop(items) {
  showForm({
    title: `Drop ${name(items)}`,
    intro: "The uses stay in the text, without a frame.",
    submit: "Drop",
    filter: filterFor(items),
    steps: () => items.map(({ verb, frame }) => ({ drop_verb: [verb], frame })),
  });
}

function markNoEvent(items) {
  const verbs = [...new Set(items.map((item) => item.verb))];
  showForm({
    title: `Mark ${name(verbs.map((verb) => ({ verb })))} as no event`,
    intro: "What is no event is left out of all counts and exports.",
    submit: "Save",
    filter: filterFor(items),
    whole: "the whole text",
    steps: () => verbs.map((verb) => ({ no_event: verb })),
    follow: { page: "verb", address: () => address("verbs") },
  });
}

export const VERB_ACTIONS = [
  { key: "m", label: "Move", run: move },
  {
    key: "s",
    label: "Split off",
    run: (items) =>
      splitFrame(
        items[0].frame,
        items.map((item) => item.verb),
      ),
    fits: (items) => items.every(({ frame }) => frame && frame === items[0].frame),
  },
  { key: "f", label: "Fix lemma", run: fixLemma },
  { key: "d", label: "Drop", run: drop },
  { key: "n", label: "No event", run: markNoEvent },
];
