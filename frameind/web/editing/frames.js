// Corrections of frames. An item is a frame's name.

import { address } from "../app/address.js";
import { ask, askAll } from "../app/session.js";
import { listed } from "../parts/words.js";
import { listField, menuField, pickerField, textField, ticksField } from "./fields.js";
import { existingFrameField, revised, showForm } from "./form.js";
import { readFilter } from "./scope.js";

// For a correction that no filter can narrow.
const wholeFrames = (frames) => ({
  whole: frames.length > 1 ? "whole frames" : "the whole frame",
  filter: readFilter("frame"),
  covers: () => [{ drop: frames }],
});

function rename([frame]) {
  showForm({
    title: `Rename ${frame}`,
    fields: [textField("New name", { value: frame })],
    submit: "Rename",
    ...wholeFrames([frame]),
    steps: (to) => (to === frame ? [] : [{ rename: frame, to }]),
  });
}

async function merge(frames) {
  const field =
    frames.length > 1
      ? pickerField(
          "Name of the merged frame",
          frames.map((name) => ({ name })),
          { value: frames[0] },
        )
      : await existingFrameField("Merge into", frames);
  showForm({
    title: `Merge ${listed(frames)}`,
    fields: [field],
    submit: "Merge",
    ...wholeFrames(frames),
    moves: true,
    steps: (to) => [{ merge: frames, to }],
  });
}

export async function splitFrame(frame, ticked = []) {
  const { verbs } = await ask("frame", { frame });
  showForm({
    title: `Split ${frame}`,
    fields: [textField("Name of the new frame"), ticksField("Verbs that go to it", verbs, ticked)],
    submit: "Split",
    filter: readFilter("frame"),
    check(to, chosen) {
      if (!chosen.length) throw new Error("Tick the verbs that go to the new frame.");
    },
    steps: (to, chosen) => [{ split: frame, verbs: chosen, to }],
  });
}

const toChoices = (names) => [...new Set(names)].map((name) => ({ name }));

// A parent is a family or a frame.
async function parentField(frames, options) {
  const names = (await askAll("frames")).flatMap((row) => [...row.families, row.frame]);
  const choices = toChoices(names.filter((name) => !frames.includes(name)));
  return pickerField("Parent", choices, { unknown: "This will be a new frame.", ...options });
}

async function describe([frame]) {
  const [own, { berkeley }] = await Promise.all([ask("frame", { frame }), ask("choices")]);
  showForm({
    title: `Describe ${frame}`,
    fields: [
      textField("Definition", { value: own.definition, required: false, long: true }),
      await parentField([frame], { value: own.families[0], required: false }),
      pickerField("Berkeley frame", toChoices([...own.runners_up.map(([name]) => name), ...berkeley]), {
        value: own.framenet,
        required: false,
      }),
    ],
    submit: "Save",
    ...wholeFrames([frame]),
    steps(definition, parent, framenet) {
      const changes = {
        definition: revised(definition, own.definition),
        parent: revised(parent, own.families[0]),
        framenet: revised(framenet, own.framenet),
      };
      return Object.values(changes).some(Boolean) ? [{ describe: frame, ...changes }] : [];
    },
  });
}

async function setParent(frames) {
  showForm({
    title: `Put ${listed(frames)} in a family`,
    fields: [await parentField(frames)],
    submit: "Save",
    ...wholeFrames(frames),
    steps: (parent) => frames.map((frame) => ({ describe: frame, parent })),
  });
}

async function relate(frames) {
  const [{ relations }, other] = await Promise.all([
    ask("choices"),
    existingFrameField("Other frame", frames),
  ]);
  showForm({
    title: `Relate ${listed(frames)}`,
    intro: "The other frame is the parent in the relation.",
    fields: [menuField("Relation", relations), other],
    submit: "Relate",
    ...wholeFrames(frames),
    steps: (relation, to) => frames.map((frame) => ({ relate: frame, relation, to })),
  });
}

function addVerbs([frame]) {
  showForm({
    title: `Add verbs to ${frame}`,
    intro:
      "For verbs that the lexicon lacks, or that were dropped. To bring one from another frame, move it.",
    fields: [listField("Verbs, with commas between them")],
    submit: "Add",
    steps: (verbs) => [{ add_verb: verbs, to: frame }],
  });
}

function drop(frames) {
  showForm({
    title: `Drop ${listed(frames)}`,
    intro: "The uses stay in the text, without a frame.",
    submit: "Drop",
    filter: readFilter("frame"),
    steps: () => [{ drop: frames }],
  });
}

export function addFrame() {
  showForm({
    title: "Add a frame",
    intro: "It gets all the uses of the verbs that you list.",
    fields: [textField("Name"), listField("Verbs, with commas between them", { required: false })],
    submit: "Add",
    steps: (name, verbs) => [{ add_frame: name, verbs: verbs.length ? verbs : undefined }],
    onWritten: (answer) => location.assign(address(["frame", answer.rows.at(-1).step.add_frame])),
  });
}

export const FRAME_ACTIONS = [
  { key: "r", label: "Rename", run: rename, single: true },
  { key: "m", label: "Merge", run: merge },
  { key: "s", label: "Split", run: ([frame]) => splitFrame(frame), single: true },
  { key: "e", label: "Describe", run: describe, single: true },
  { key: "p", label: "Set parent", run: setParent },
  { key: "l", label: "Relate", run: relate },
  { key: "a", label: "Add verbs", run: addVerbs, single: true },
  { key: "d", label: "Drop", run: drop },
];
