// The rows that are ticked, all in one table, and the bar that offers their corrections.

import { button, el, fill } from "../parts/dom.js";
import { counted } from "../parts/words.js";
import { actionButtons, findActions, runAction } from "./actions.js";

export const selectionBar = el("div.selection", { role: "toolbar", "aria-label": "Selection" });
const things = new WeakMap();
let [body, lastBox] = [null, null];

const boxesIn = (rows) => [...(rows?.querySelectorAll(".select input") ?? [])];
const listSelected = () =>
  boxesIn(body)
    .filter((box) => box.checked)
    .map((box) => things.get(box));

function update() {
  const selected = listSelected();
  const all = body?.parentNode.tHead.querySelector("input");
  if (all) all.checked = selected.length === boxesIn(body).length;
  if (all) all.indeterminate = selected.length > 0 && !all.checked;
  if (!selected.length) return fill(selectionBar);
  const [{ kind }, items] = [selected[0], selected.map((thing) => thing.item)];
  const clear = button("Clear", clearSelection, { class: "quiet" });
  fill(
    selectionBar,
    el("b", { role: "status" }, `${counted(items.length, kind)} selected`),
    actionButtons(kind, items),
    clear,
  );
}

// Says whether anything was selected.
export function clearSelection() {
  const hadAny = listSelected().length > 0;
  for (const box of boxesIn(body)) box.checked = false;
  update();
  [body, lastBox] = [null, null];
  return hadAny;
}

function enterTable(rows) {
  if (rows !== body) clearSelection();
  body = rows;
}

// With Shift, a click also takes the rows since the last one.
function onTick({ target, shiftKey }) {
  enterTable(target.closest("tbody"));
  if (shiftKey && lastBox) {
    const boxes = boxesIn(body);
    const ends = [boxes.indexOf(lastBox), boxes.indexOf(target)];
    for (const box of boxes.slice(Math.min(...ends), Math.max(...ends) + 1)) box.checked = target.checked;
  }
  lastBox = target;
  update();
}

export function selectBox(kind, item, label) {
  if (!item) return null;
  const box = el("input", { type: "checkbox", "aria-label": `Select ${label}`, onclick: onTick });
  things.set(box, { kind, item });
  return box;
}

export function selectAllBox(rows, title) {
  function onclick({ target: { checked } }) {
    enterTable(rows);
    for (const box of boxesIn(rows)) box.checked = checked;
    update();
  }
  return el("input", {
    type: "checkbox",
    "aria-label": `Select all the shown rows of ${title}`,
    title: "Tick rows to correct them",
    onclick,
  });
}

// Acts on the selection, or else on the row. Null if there is neither, and otherwise whether the key had an action.
export function actOnKey(key, row) {
  const selected = listSelected();
  const meant = selected.length ? selected : boxesIn(row).map((box) => things.get(box));
  if (!meant.length) return null;
  const items = meant.map((thing) => thing.item);
  const action = findActions(meant[0].kind, items).find((one) => one.key === key);
  if (action) runAction(action, items);
  return Boolean(action);
}
