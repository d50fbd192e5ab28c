// The window in which a correction is filled in.

import { readAddress } from "../app/address.js";
import { ask, askAll } from "../app/session.js";
import { showDialog } from "../parts/dialog.js";
import { button, el } from "../parts/dom.js";
import { listed } from "../parts/words.js";
import { correct } from "./changes.js";
import { pickerField } from "./fields.js";

// `steps` gets the fields' values, and may throw what is wrong with them. The window stays open until they are written.
// `follow` has the address to go to afterwards, for a page whose subject the correction renames.
export function showForm({ title, intro, fields = [], submit, steps, follow, onWritten }) {
  const problem = el("p.error", { role: "alert" });

  async function onsubmit(event) {
    event.preventDefault();
    const values = fields.map((field) => field.read());
    try {
      const made = steps(...values);
      if (!made.length) return dialog.close();
      await correct(made, async (answer) => {
        dialog.close();
        if (follow?.page === readAddress().page)
          history.replaceState(history.state, "", follow.address(...values));
        await onWritten?.(answer);
      });
    } catch (error) {
      problem.textContent = error.message;
    }
  }

  const confirm = el("button.primary", submit);
  const buttons = el(
    "div.buttons",
    confirm,
    button("Cancel", () => dialog.close()),
  );
  const form = el(
    "form",
    { onsubmit },
    intro && el("p.muted", intro),
    fields.map((field) => field.node),
    problem,
    buttons,
  );
  const dialog = showDialog(title, form);
  dialog.querySelector("input:not([type=checkbox]):focus")?.select();
}

// The frames nearest to `near` come first.
async function listFrameChoices({ near, except }) {
  const [frames, own] = await Promise.all([askAll("frames"), near && ask("frame", { frame: near })]);
  const nearest = own ? own.neighbours.map(([name]) => name) : [];
  const rank = ({ frame }) => (nearest.includes(frame) ? nearest.indexOf(frame) : nearest.length);
  return frames
    .filter(({ frame }) => !except.includes(frame))
    .sort((a, b) => rank(a) - rank(b))
    .map((row) => ({
      name: row.frame,
      hint: listed(
        row.verbs.map(([verb]) => verb),
        row.verb_count,
        4,
      ),
    }));
}

// For a frame that is made if the lexicon lacks it. FrameNet's other frames are suggested last.
export async function frameField(label, { near, except = [] }) {
  const [own, { berkeley }] = await Promise.all([listFrameChoices({ near, except }), ask("choices")]);
  const taken = new Set([...own.map(({ name }) => name), ...except]);
  const others = berkeley.filter((name) => !taken.has(name)).map((name) => ({ name, hint: "from FrameNet" }));
  return pickerField(label, [...own, ...others], { unknown: "This will be a new frame." });
}

export async function existingFrameField(label, frames) {
  const choices = await listFrameChoices({ near: frames[0], except: frames });
  return pickerField(label, choices, { unknown: "The lexicon has no frame of this name." });
}

export async function slotField(label, frame, { except = [], ...options } = {}) {
  const slots = (await askAll("slots", { frame })).filter(
    ({ slot }) => slot !== null && !except.includes(slot),
  );
  const choices = slots.map((row) => ({
    name: row.slot,
    hint: listed(
      row.fillers.map(([word]) => word),
      row.filler_count,
      4,
    ),
  }));
  return pickerField(label, choices, { unknown: "This will be a new slot.", ...options });
}

// A key's value for a step that describes something: left out if unchanged, and "none" to clear it.
export const revised = (value, old) => (value === (old ?? "") ? undefined : value || "none");
