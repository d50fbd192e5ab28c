// The lists of keys and of terms.

import { ACTIONS } from "../editing/actions.js";
import { showDialog } from "../parts/dialog.js";
import { el } from "../parts/dom.js";
import { TERMS } from "../parts/terms.js";
import { capital } from "../parts/words.js";
import { isWritable } from "./session.js";

const READING = [
  ["/", "Search. Enter opens the likeliest result"],
  ["j", "Go to the next row"],
  ["k", "Go to the previous row"],
  ["Enter", "Open the row"],
  ["?", "Show these keys and terms"],
];
const CORRECTING = [
  ["x", "Select the row"],
  ["Esc", "Clear the selection"],
  ["u", "Undo (or Ctrl+Z)"],
  ["Shift+U", "Redo (or Ctrl+Shift+Z)"],
  ["h", "Show the history"],
  ["Shift+E", "Export"],
];
const ANNOTATING = [
  ["← →", "Select a word of the row’s sentence. With Shift, select more or fewer"],
  ["e", "Add an event, or change its span"],
  ["a", "Add an argument"],
  ["c", "Change an argument’s span"],
  ["d", "Remove an argument"],
  ["n", "Mark as no event"],
];
const REVIEWING = [
  ["y", "Right as it is, or yes"],
  ["1–5", "Choose that frame"],
  ["m", "Choose any frame"],
  ["n", "Make a new frame"],
  ["d", "Leave without a frame"],
  ["s", "Skip"],
];

const keyList = ([title, keys]) =>
  el(
    "section",
    el("h3", title),
    el(
      "dl.keys",
      keys.map(([key, effect]) => [el("dt", el("kbd", key)), el("dd", effect)]),
    ),
  );

export function showHelp() {
  const actions = ["frame", "verb", "slot", "use", "filler"].map((kind) => [
    `On a ${kind}`,
    ACTIONS[kind].map(({ key, label }) => [key, label]),
  ]);
  const correcting = [
    ["Correcting", CORRECTING],
    ...actions,
    ["On selected words", ANNOTATING],
    ["In the review", REVIEWING],
  ];
  showDialog("Keys and terms", [
    isWritable() &&
      el(
        "p.muted",
        "A key acts on the selected rows, or else on the row that has the focus, or else on what the page is about.",
      ),
    el("div.key-lists", [["Reading", READING], ...(isWritable() ? correcting : [])].map(keyList)),
    el(
      "section",
      el("h3", "Terms"),
      el(
        "dl.terms",
        TERMS.map(([[name], meaning]) => [el("dt", capital(name)), el("dd", meaning)]),
      ),
    ),
  ]);
}
