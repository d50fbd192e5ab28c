// Corrections of slots. An item has a `frame` and a `slot`. A part of a slot also has `fillers` or `realisations`.

import { address } from "../app/address.js";
import { ask, askAll } from "../app/session.js";
import { listed } from "../parts/words.js";
import { flagField, listField, menuField, pickerField, textField, ticksField } from "./fields.js";
import { revised, showForm, slotField } from "./form.js";
import { readFilter } from "./scope.js";

const findSlot = async ({ frame, slot }) =>
  (await askAll("slots", { frame })).find((row) => row.slot === slot);
const follow = (frame) => ({ page: "slot", address: (to) => address(["slot", frame, to]) });
const orNothing = (list) => (list.length ? list : undefined);
const filterFor = (...replaced) => readFilter("frame", "slot", ...replaced);

function rename([{ frame, slot }]) {
  showForm({
    title: `Rename the slot ${slot}`,
    fields: [textField("New name", { value: slot }), flagField("In all frames")],
    submit: "Rename",
    whole: "the whole slot",
    filter: filterFor(),
    covers: (to, everywhere) => [{ drop_slot: [slot], frame: everywhere ? undefined : frame }],
    steps: (to, everywhere) =>
      to === slot ? [] : [{ rename_slot: slot, frame: everywhere ? undefined : frame, to }],
    follow: follow(frame),
  });
}

async function merge(items) {
  const [{ frame }, slots] = [items[0], items.map((item) => item.slot)];
  const field =
    slots.length > 1
      ? pickerField(
          "Name of the merged slot",
          slots.map((name) => ({ name })),
          { value: slots[0] },
        )
      : await slotField("Merge into", frame, {
          except: slots,
          unknown: "The frame has no slot of this name.",
        });
  const taken = (await askAll("slots", { frame })).map((row) => row.slot);
  showForm({
    title: `Merge ${listed(slots)}`,
    fields: [field],
    submit: "Merge",
    whole: slots.length > 1 ? "whole slots" : "the whole slot",
    filter: filterFor(),
    check(to) {
      if (slots.length > 1 && !slots.includes(to) && taken.includes(to))
        throw new Error(`${frame} already has a slot ${to}. To merge that one too, select it.`);
    },
    steps: (to) => [{ merge_slots: slots, frame, to }],
    follow: follow(frame),
  });
}

async function split([{ frame, slot }]) {
  const [own, target] = await Promise.all([
    findSlot({ frame, slot }),
    slotField("To the slot", frame, { except: [slot] }),
  ]);
  showForm({
    title: `Split the slot ${slot}`,
    fields: [
      target,
      ticksField("Arguments expressed as", own.realisations),
      listField("Or with these head words, with commas between them", { required: false }),
    ],
    submit: "Split",
    filter: filterFor(),
    check(to, realisations, fillers) {
      if (!realisations.length && !fillers.length)
        throw new Error("Say which arguments go to the other slot.");
    },
    steps: (to, realisations, fillers) => [
      { split_slot: slot, frame, to, realisations: orNothing(realisations), fillers: orNothing(fillers) },
    ],
  });
}

async function describe([{ frame, slot }]) {
  const [own, choices] = await Promise.all([findSlot({ frame, slot }), ask("choices")]);
  showForm({
    title: `Describe the slot ${slot}`,
    fields: [
      textField("Definition", { value: own.definition, required: false, long: true }),
      menuField("Core type", [...(own.core_type ? [] : [""]), ...choices.core_types], own.core_type),
    ],
    submit: "Save",
    whole: "the whole slot",
    filter: filterFor(),
    covers: () => [{ drop_slot: [slot], frame }],
    steps(definition, type) {
      const changes = {
        definition: revised(definition, own.definition),
        core_type: revised(type, own.core_type),
      };
      return Object.values(changes).some(Boolean) ? [{ describe_slot: slot, frame, ...changes }] : [];
    },
  });
}

function drop(items) {
  const slots = items.map((item) => item.slot);
  showForm({
    title: `Drop ${listed(slots)}`,
    intro: "The arguments stay, without a slot.",
    submit: "Drop",
    filter: filterFor(),
    steps: () => [{ drop_slot: slots, frame: items[0].frame }],
  });
}

async function moveParts(items) {
  const { frame, slot } = items[0];
  const [fillers, realisations] = ["fillers", "realisations"].map((key) =>
    items.flatMap((item) => item[key] ?? []),
  );
  showForm({
    title: `Move ${listed([...fillers, ...realisations])} out of ${slot}`,
    fields: [await slotField("To the slot", frame, { except: [slot] })],
    submit: "Move",
    filter: filterFor(fillers.length ? "filler" : "realisation"),
    steps: (to) => [
      { split_slot: slot, frame, to, realisations: orNothing(realisations), fillers: orNothing(fillers) },
    ],
  });
}

export const SLOT_ACTIONS = [
  { key: "r", label: "Rename", run: rename, single: true },
  { key: "m", label: "Merge", run: merge },
  { key: "s", label: "Split", run: split, single: true },
  { key: "e", label: "Describe", run: describe, single: true },
  { key: "d", label: "Drop", run: drop },
];

export const PART_ACTIONS = [{ key: "m", label: "Move to another slot", run: moveParts }];
