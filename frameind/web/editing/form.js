// The window in which a correction is filled in.

import { readAddress } from "../app/address.js";
import { ask, askAll } from "../app/session.js";
import { showDialog } from "../parts/dialog.js";
import { button, el } from "../parts/dom.js";
import { listed } from "../parts/words.js";
import { correct, post } from "./changes.js";
import { compareSteps, describeChanges, followRenames, listSteps } from "./elsewhere.js";
import { pickerField } from "./fields.js";
import { pairsField } from "./pairs.js";
import { scopeField } from "./scope.js";

// The window stays open, with all that was typed, until the correction is written.
//
// steps:   given the fields' values, the steps. Their uses are counted while the form is being filled in
// covers:  the steps to count in their place, where an unchanged form gives none
// check:   given the values, throws what is wrong with them
// filter:  the page's, which narrows the correction unless it is `whole` (see scope.js)
// moves:   whether uses join another frame. Their slots are then shown first, and a second press saves
// isCounted: false for a correction of one sentence, which needs no count
// follow:  the address to go to afterwards, for a page whose subject the correction renames
export function showForm(options) {
  const { title, intro, fields = [], submit, steps, covers, check, filter = {}, whole, moves } = options;
  const { isCounted = true } = options;
  const [scope, pairs, problem] = [scopeField(filter, whole), pairsField(), el("p.error", { role: "alert" })];
  const [confirm, stepsBefore] = [el("button.primary"), listSteps()];
  const readValues = () => fields.map((field) => field.read());
  const update = (made) => made.map((step) => followRenames(step, compareSteps(stepsBefore)));
  let [queue, waiting, edits] = [Promise.resolve(), 0, 0];

  function showPairs(rows) {
    pairs.show(rows);
    confirm.textContent = moves && !rows ? "Next" : submit;
  }

  async function count() {
    if (!isCounted) return;
    scope.show(await post("count", { steps: update((covers ?? steps)(...readValues())), filter }));
  }

  // The steps to write, or null if there are slots to be looked at first.
  async function preview(made) {
    const own = edits;
    const { rows } = await post("preview", { steps: update(made), filter: scope.read() });
    if (own !== edits || !dialog.open) return null;
    if (!moves && !rows.some((row) => row.pairs.some((pair) => pair.choices.length)))
      return rows.map((row) => row.step);
    showPairs(rows);
    confirm.focus({ preventScroll: true });
    pairs.node.scrollIntoView({ block: "nearest" });
    return null;
  }

  async function proceed(paired) {
    const values = readValues();
    problem.textContent = "";
    check?.(...values);
    const made = steps(...values);
    if (!made.length) return dialog.close();
    const ready = paired ?? (await preview(made));
    if (!ready) return;
    await correct(ready, async (answer) => {
      dialog.close();
      if (options.follow?.page === readAddress().page)
        history.replaceState(history.state, "", options.follow.address(...values));
      await options.onWritten?.(answer);
    });
  }

  function explain(error) {
    problem.textContent = error.message;
    if (error.isStale) {
      const changes = describeChanges(compareSteps(stepsBefore));
      problem.textContent = `The lexicon was changed elsewhere. ${changes} Your correction is not saved yet.`;
      edits++;
      showPairs(null);
      enqueue(count);
    }
    problem.scrollIntoView({ block: "nearest" });
  }

  // One request at a time, so that the count is on the page before anything is written.
  function enqueue(task) {
    dialog.setAttribute("aria-busy", String(++waiting > 0));
    queue = queue
      .then(() => dialog.open && task())
      .catch(explain)
      .finally(() => dialog.setAttribute("aria-busy", String(--waiting > 0)));
  }

  function onsubmit(event) {
    event?.preventDefault();
    const [own, paired] = [edits, pairs.read()];
    enqueue(() => own === edits && proceed(paired));
  }

  function oninput({ target }) {
    if (pairs.node.contains(target)) return;
    const own = ++edits;
    showPairs(null);
    enqueue(() => own === edits && count());
  }

  const form = el(
    "form",
    { onsubmit, oninput },
    intro && el("p.muted", intro),
    fields.map((field) => field.node),
    isCounted && scope.node,
    pairs.node,
    problem,
    el(
      "div.buttons",
      confirm,
      button("Cancel", () => dialog.close()),
    ),
  );
  showPairs(null);
  const dialog = showDialog(title, form);
  dialog.querySelector(":is(input:not([type=checkbox]), textarea):focus")?.select();
  enqueue(count);
  if (moves && !fields.length) onsubmit();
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
