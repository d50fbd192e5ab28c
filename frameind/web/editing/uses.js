// Corrections of single uses, and of their arguments. An item is a use.

import { askAll } from "../app/session.js";
import { counted, listed } from "../parts/words.js";
import { nameEvent, nameSpans } from "./annotating.js";
import { showFailure } from "./changes.js";
import { flagField, pickerField, textField } from "./fields.js";
import { frameField, showForm } from "./form.js";

const idsOf = (uses) => uses.map((use) => use.id);

function requireOpen(uses) {
  if (uses.some((use) => use.own)) {
    throw new Error(
      "A label that you set in annotations.jsonl is yours, and corrections pass it by. Change it there.",
    );
  }
}

async function move(uses) {
  requireOpen(uses);
  showForm({
    title: `Move ${counted(uses.length, "use")}`,
    fields: [await frameField("To the frame", { near: uses[0].frame })],
    submit: "Move",
    moves: true,
    steps: (to) => [{ move_use: idsOf(uses), to }],
  });
}

function fixLemma(uses) {
  requireOpen(uses);
  showForm({
    title: `Correct the lemma in ${counted(uses.length, "use")}`,
    fields: [textField("Right lemma", { value: uses[0].verb })],
    submit: "Correct",
    covers: () => [{ drop_use: idsOf(uses) }],
    steps: (to) =>
      uses.filter((use) => use.verb !== to).map((use) => ({ fix_lemma: use.verb, use: use.id, to })),
  });
}

function drop(uses) {
  requireOpen(uses);
  showForm({
    title: `Drop ${counted(uses.length, "use")}`,
    intro: "A dropped use stays in the text, without a frame.",
    submit: "Drop",
    steps: () => [{ drop_use: idsOf(uses) }],
  });
}

function markNoEvent(uses) {
  const verbs = [...new Set(uses.map((use) => use.verb))];
  showForm({
    title: `Mark ${counted(uses.length, "use")} as no event`,
    intro: "What is no event is left out of all counts and exports.",
    fields: [flagField(`Everywhere: every use of ${listed(verbs.map((verb) => `“${verb}”`))}`)],
    submit: "Save",
    steps: (isEverywhere) =>
      isEverywhere
        ? verbs.map((verb) => ({ no_event: verb }))
        : uses.map((use) => ({ no_event: nameSpans(use.spans), sentence: use.id })),
  });
}

async function showArguments(uses, only) {
  requireOpen(uses);
  const framed = uses.filter((use) => use.frame !== null && use.arguments.length);
  if (!framed.length) throw new Error("Only a use with a frame and with arguments has slots to correct.");
  const frames = [...new Set(framed.map((use) => use.frame))];
  const slots = await Promise.all(frames.map((frame) => askAll("slots", { frame })));
  const choicesOf = (use) =>
    slots[frames.indexOf(use.frame)].filter((row) => row.slot).map((row) => ({ name: row.slot }));
  const pairs = framed.flatMap((use) => (only ? [only] : use.arguments).map((argument) => [use, argument]));
  const field = ([use, { text, slot }]) =>
    pickerField(`Slot of “${text}”`, choicesOf(use), {
      value: slot,
      required: false,
      unknown: "This will be a new slot.",
    });

  function step([use, { text, slot }], to) {
    if (to === (slot ?? "")) return [];
    return to ? { move_filler: text, use: use.id, to } : { drop_filler: text, use: use.id };
  }

  showForm({
    title: only ? "Move an argument" : `Arguments of ${counted(framed.length, "use")}`,
    intro: "An empty field leaves the argument without a slot. No other use changes.",
    fields: [...pairs.map(field), ...(only ? [flagField("Remove it: these words are no argument")] : [])],
    submit: "Save",
    steps: (...values) =>
      values[pairs.length]
        ? [{ remove_argument: nameSpans(only.spans), ...nameEvent(framed[0]) }]
        : pairs.flatMap((pair, index) => step(pair, values[index])),
  });
}

export const editArguments = (uses, only) => showArguments(uses, only).catch(showFailure);

export const USE_ACTIONS = [
  { key: "m", label: "Move", run: move },
  { key: "a", label: "Edit arguments", run: (uses) => showArguments(uses) },
  { key: "f", label: "Fix lemma", run: fixLemma },
  { key: "d", label: "Drop", run: drop },
  { key: "n", label: "No event", run: markNoEvent },
];
