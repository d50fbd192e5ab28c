// What can be done to each kind of thing, and the buttons that do it.
// An action has a `key`, a `label` and `run(items)`. It may be for a `single` item, or for those that it `fits`.

import { isWritable } from "../app/session.js";
import { button, el } from "../parts/dom.js";
import { showFailure } from "./changes.js";
import { FRAME_ACTIONS } from "./frames.js";
import { PART_ACTIONS, SLOT_ACTIONS } from "./slots.js";
import { USE_ACTIONS } from "./uses.js";
import { VERB_ACTIONS } from "./verbs.js";

export const ACTIONS = {
  frame: FRAME_ACTIONS,
  verb: VERB_ACTIONS,
  slot: SLOT_ACTIONS,
  use: USE_ACTIONS,
  filler: PART_ACTIONS,
  realisation: PART_ACTIONS,
};

// While a form is loading, what is typed for it must not be taken for keys.
export const isOpening = () => document.body.classList.contains("opening");

export const findActions = (kind, items) =>
  ACTIONS[kind].filter(({ single, fits }) => (!single || items.length === 1) && (!fits || fits(items)));

export async function runAction(action, items) {
  if (isOpening()) return;
  document.body.classList.add("opening");
  try {
    await action.run(items);
  } catch (error) {
    showFailure(error);
  }
  document.body.classList.remove("opening");
}

// CSS draws the key beside the label.
export const keyButton = (label, key, onclick, ...more) =>
  button(label, onclick, { "aria-keyshortcuts": key, class: "keyed" }, more);

export const actionButtons = (kind, items) =>
  findActions(kind, items).map((action) =>
    keyButton(action.label, action.key, () => runAction(action, items)),
  );

// The buttons for what a page is about.
export const actionsOn = (kind, item) =>
  isWritable() &&
  el("div.actions", { role: "group", "aria-label": `Correct this ${kind}` }, actionButtons(kind, [item]));
