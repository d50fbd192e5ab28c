// What another tab or program did to the lexicon while a form was open.

import { session } from "../app/session.js";
import { describeSteps } from "./wording.js";

const FRAME_KEYS = ["rename", "merge", "split", "drop", "describe", "relate", "frame"];
const SLOT_KEYS = ["rename_slot", "merge_slots", "split_slot", "drop_slot", "describe_slot"];

export const listSteps = () => session.corrections.rows.map((row) => row.step);

// The steps that were taken back and those that were made, since the lexicon had the steps `before`.
export function compareSteps(before) {
  const present = listSteps();
  const lacking = (steps, others) => {
    const texts = new Set(others.map((step) => JSON.stringify(step)));
    return steps.filter((step) => !texts.has(JSON.stringify(step)));
  };
  return { undone: lacking(before, present), made: lacking(present, before) };
}

export const describeChanges = ({ undone, made }) =>
  [undone.length && `Removed: ${describeSteps(undone)}`, made.length && `Added: ${describeSteps(made)}`]
    .filter(Boolean)
    .join(" ");

function replaceName(step, keys, old, name) {
  const replace = (value) => (Array.isArray(value) ? value.map(replace) : value === old ? name : value);
  return Object.fromEntries(
    Object.entries(step).map(([key, value]) => [key, keys.includes(key) ? replace(value) : value]),
  );
}

// The step, about the same frames and slots under the names that those changes gave them.
export function followRenames(step, { undone, made }) {
  const follow = (isUndone) => (own, other) => {
    const names = [other.rename ?? other.rename_slot, other.to];
    if (isUndone) names.reverse();
    if (other.rename) return replaceName(own, FRAME_KEYS, ...names);
    const isOfSlot = other.rename_slot && (other.frame ?? own.frame) === own.frame;
    return isOfSlot ? replaceName(own, SLOT_KEYS, ...names) : own;
  };
  return made.reduce(follow(false), undone.reduceRight(follow(true), step));
}
