// CSV that a spreadsheet opens as it was meant. The rules are those of outputs/spreadsheet.py.

import { warn } from "../app/notices.js";
import { button, el } from "./dom.js";

const FORMULA = /^(?!-[0-9.,]*[0-9]$)[\s\x1c-\x1f\x85]*[=+@-]/;
const CELL_LENGTH = 32000;

function writeCell(value) {
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value !== "string") return value ?? "";
  const cut = value.length > CELL_LENGTH ? `${value.slice(0, CELL_LENGTH)}…` : value;
  const text = FORMULA.test(cut) ? `'${cut}` : cut;
  // Some spreadsheets also start a new cell at a semicolon or a tab.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function save(name, records) {
  const lines = [Object.keys(records[0] ?? {}), ...records.map(Object.values)];
  const text = lines.map((cells) => `${cells.map(writeCell).join(",")}\r\n`).join("");
  const href = URL.createObjectURL(new Blob(["\ufeff", text], { type: "text/csv;charset=utf-8" }));
  el("a", {
    href,
    download: `${name
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .slice(0, 80)}.csv`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

export const csvAttributes = (name) => ({ class: "button small", "aria-label": `Download ${name} as CSV` });

// `loadRecords` gives an object for each row, whose keys are the columns.
export function csvButton(name, loadRecords) {
  async function download() {
    try {
      save(name, await loadRecords());
    } catch (error) {
      warn(error.message);
    }
  }
  return button("CSV", download, csvAttributes(name));
}
