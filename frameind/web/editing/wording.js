// A step of corrections.yaml as a sentence.

import { counted, listed, shorten } from "../parts/words.js";

const names = (value) => listed([value].flat(), undefined, 6);
const quoted = (value) => names([value].flat().map((word) => `“${word}”`));
const uses = (value) => counted([value].flat().length, "use");
const within = (step) => (step.frame ? ` in ${step.frame}` : "");
const where = (step) =>
  within(step) + (step.sentences ? ` in ${counted(step.sentences.length, "sentence")}` : "");

const SHOWN_OF_SENTENCE = 80;

// A step writes the second "fell" of a sentence as "fell #2".
const phrase = (words) => quoted(words).replace(/ #(\d+)”$/, "” (occurrence $1)");
const inSentence = (step) => `in ${quoted(shorten(step.sentence, SHOWN_OF_SENTENCE))}`;
const ofEvent = (step) => `of ${phrase(step.event)} ${inSentence(step)}`;

const SETTINGS = {
  definition: "definition",
  parent: "parent",
  framenet: "frame in FrameNet",
  core_type: "core type",
};
const slots = (value) => `the slot${[value].flat().length > 1 ? "s" : ""} ${names(value)}`;

function settings(step) {
  const given = Object.keys(SETTINGS).filter((key) => step[key]);
  return given
    .map((key) => `${SETTINGS[key]} ${step[key] === "none" ? "cleared" : `“${step[key]}”`}`)
    .join(", ");
}

// Without `to`, the first name stays.
function merging(name, merged, to = merged[0]) {
  const others = merged.filter((one) => one !== to);
  return `Merge ${name(others.length ? others : merged)} into ${to}`;
}

const WORDINGS = {
  rename: (step) =>
    step.rename === step.to ? `Keep ${step.to} as it is` : `Rename ${step.rename} to ${step.to}`,
  merge: (step) => merging(names, step.merge, step.to),
  split: (step) => `Split ${quoted(step.verbs)}${where(step)} off ${step.split} as ${step.to}`,
  drop: (step) => `Drop ${names(step.drop)}`,
  add_frame: (step) => `Add the frame ${step.add_frame}${step.verbs ? ` with ${quoted(step.verbs)}` : ""}`,
  describe: (step) => `Describe ${step.describe}: ${settings(step)}`,
  relate: (step) => `Relate ${step.relate} to ${step.to} by ${step.relation}`,
  move: (step) =>
    step.frame === step.to
      ? `Keep ${quoted(step.move)}${where(step)}`
      : `Move ${quoted(step.move)}${where(step)} to ${step.to}`,
  add_verb: (step) => `Add ${quoted(step.add_verb)} to ${step.to}`,
  drop_verb: (step) => `Drop ${quoted(step.drop_verb)}${where(step)}`,
  fix_lemma: (step) =>
    `Correct the lemma ${quoted(step.fix_lemma)} to ${quoted(step.to)}${step.use ? " in one use" : ""}`,
  move_use: (step) => `Put ${uses(step.move_use)} in ${step.to}`,
  drop_use: (step) => `Drop ${uses(step.drop_use)}`,
  rename_slot: (step) =>
    `Rename the slot ${step.rename_slot} to ${step.to}${within(step) || " in all frames"}`,
  merge_slots: (step) => merging(slots, step.merge_slots, step.to) + within(step),
  split_slot: (step) =>
    `Move ${quoted([step.realisations ?? [], step.fillers ?? []].flat())} from ${step.split_slot} to ${step.to}${within(step)}`,
  drop_slot: (step) => `Drop ${slots(step.drop_slot)}${within(step)}`,
  describe_slot: (step) => `Describe the slot ${step.describe_slot}${within(step)}: ${settings(step)}`,
  move_filler: (step) => `Put ${quoted(step.move_filler)} in the slot ${step.to} in one use`,
  drop_filler: (step) => `Leave ${quoted(step.drop_filler)} without a slot in one use`,
  add_event: (step) => `Make ${phrase(step.add_event)} an event of ${step.frame} ${inSentence(step)}`,
  add_argument: (step) => `Make ${phrase(step.add_argument)} the ${step.slot} ${ofEvent(step)}`,
  change_argument: (step) =>
    `Change ${phrase(step.change_argument)} to ${phrase(step.words)} as an argument ${ofEvent(step)}`,
  remove_argument: (step) => `Remove the argument ${phrase(step.remove_argument)} ${ofEvent(step)}`,
  no_event: (step) =>
    `Mark ${phrase(step.no_event)} as no event ${step.sentence ? inSentence(step) : "anywhere"}`,
  confirm: (step) => `Confirm ${quoted(shorten(step.confirm, SHOWN_OF_SENTENCE))}`,
  field: (step) => `Set the field ${quoted(step.field)}`,
  drop_field: (step) => `Drop the field ${quoted(step.drop_field)}`,
};

export function describeStep(step) {
  const text = WORDINGS[Object.keys(step).find((key) => key in WORDINGS)](step);
  return /[.?!…]”$/.test(text) ? text : `${text}.`;
}

export function describeSteps(steps) {
  return describeStep(steps[0]) + (steps.length > 1 ? ` And ${counted(steps.length - 1, "more step")}.` : "");
}
