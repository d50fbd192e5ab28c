// The keyboard. A key presses the button or link that has it as its aria-keyshortcuts.

import { isOpening } from "../editing/actions.js";
import { actOnKey, clearSelection } from "../editing/selection.js";
import { clearWords, selectByKey, updateWordsBar, wordsBar } from "../editing/words.js";
import { closeExplanation } from "../parts/terms.js";
import { searchBox } from "./searching.js";
import { session } from "./session.js";
import { main } from "./shell.js";

const STEPS = { j: 1, k: -1, ArrowDown: 1, ArrowUp: -1 };
const WITH_CONTROL = { z: "u", "Shift+Z": "Shift+U", y: "Shift+U" };
const ROW = "tbody tr, .sentence[tabindex]";
const TYPED_IN = "textarea, select, input:not([type=checkbox], [type=radio])";

function nameKey(event) {
  const { key, shiftKey } = event;
  if (!/^[a-z]$/i.test(key)) return key;
  const isShifted = shiftKey || (/[A-Z]/.test(key) && !event.getModifierState("CapsLock"));
  return isShifted ? `Shift+${key.toUpperCase()}` : key.toLowerCase();
}

function press(scope, key) {
  const controls = [...scope.querySelectorAll("[aria-keyshortcuts]")];
  const control = controls.find((node) => node.getAttribute("aria-keyshortcuts") === key && !node.hidden);
  control?.click();
  return Boolean(control);
}

function walkRows(row, step) {
  const rows = [...main.querySelectorAll(ROW)].filter((other) => other.offsetParent);
  const top = document.querySelector("header").getBoundingClientRect().bottom;
  const next = row
    ? rows[rows.indexOf(row) + step]
    : rows.find((other) => other.getBoundingClientRect().top >= top);
  (next ?? (step < 0 && searchBox.value ? searchBox : null))?.focus();
  return true;
}

// Says whether the key did something.
function handle(event) {
  const [key, node] = [nameKey(event), document.activeElement];
  const [header, row] = [document.querySelector("header"), node.closest(ROW)];
  if (document.querySelector("dialog[open]") || event.altKey || event.isComposing) return false;
  if (node === searchBox && key === "ArrowDown") return walkRows(null, 1);
  if (node.matches(TYPED_IN) || isOpening()) return false;
  if (event.ctrlKey || event.metaKey) return key in WITH_CONTROL && press(header, WITH_CONTROL[key]);
  if (key === "/") {
    searchBox.focus();
    searchBox.select();
    return true;
  }
  if (key in STEPS) return (row || key.length === 1) && walkRows(row, STEPS[key]);
  if (selectByKey(node.closest(".sentence") ?? row?.querySelector(".sentence"), event)) return true;
  // A key that is held down, or pressed before the page has changed, would correct what nobody has seen.
  if (event.repeat || session.changing || main.getAttribute("aria-busy") === "true") return false;
  if (key === "Escape") return closeExplanation() || clearWords() || clearSelection();
  if (wordsBar.children.length) return press(wordsBar, key) || press(header, key);
  if (row && (key === "x" || (key === "Enter" && node === row))) {
    (key === "x"
      ? row.querySelector("[type=checkbox]")
      : (row.querySelector("a.opens") ?? row.querySelector("a"))
    )?.click();
    return true;
  }
  return press(header, key) || (actOnKey(key, row) ?? press(main, key));
}

export function listenToKeys() {
  addEventListener("keydown", (event) => handle(event) && event.preventDefault());
  document.addEventListener("selectionchange", updateWordsBar);
}
