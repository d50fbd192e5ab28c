// CSV that a spreadsheet opens as it was meant. The rules are those of outputs/spreadsheet.py.

import { combine, filterOf, readAddress } from "../app/address.js";
import { warn } from "../app/notices.js";
import { session } from "../app/session.js";
import { button, el } from "./dom.js";
import { describeFilter } from "./filters.js";
import { capital } from "./words.js";

const FORMULA = /^(?!-[0-9.,]*[0-9]$)[\s\x1c-\x1f\x85]*[=+@-]/;
const CELL_LENGTH = 32000;
const NAME_LENGTH = 120;

function writeCell(value) {
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value !== "string") return value ?? "";
  const cut = value.length > CELL_LENGTH ? `${value.slice(0, CELL_LENGTH)}…` : value;
  const text = FORMULA.test(cut) ? `'${cut}` : cut;
  // Some spreadsheets also start a new cell at a semicolon or a tab.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

// The page's subject and its filter, in words. It is empty where there is neither.
function describePlace() {
  const { page, names, query } = readAddress();
  const against =
    query.get("against") && `against ${describeFilter(new URLSearchParams(query.get("against")))}`;
  const parts = [
    names.length > 0 && `${capital(page)}: ${names.join(", ")}`,
    describeFilter(filterOf(query)),
    against,
  ];
  return parts.filter(Boolean).join("; ");
}

// A download says what made it: in its file's name and, where it has a subject or a filter, in a last column.
export function describeDownload(title) {
  const question = describePlace() && `${title}; ${describePlace()}`;
  const words = (question || title).toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return {
    question: question || undefined,
    file: `${[...words.join("-")].slice(0, NAME_LENGTH).join("")}.csv`,
  };
}

function save({ question, file }, records) {
  const listCells = (record) => (Array.isArray(record) ? record : Object.entries(record));
  const rows = records.map((record) => [...listCells(record), ...(question ? [["question", question]] : [])]);
  const lines = [(rows[0] ?? []).map(([name]) => name), ...rows.map((row) => row.map(([, cell]) => cell))];
  const text = lines.map((cells) => `${cells.map(writeCell).join(",")}\r\n`).join("");
  const href = URL.createObjectURL(new Blob(["\ufeff", text], { type: "text/csv;charset=utf-8" }));
  el("a", { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

export const csvAttributes = (name) => ({ class: "button small", "aria-label": `Download ${name} as CSV` });

// `loadRecords` gives for each row an object whose keys are the columns, or pairs of a column and a cell.
export function csvButton(name, loadRecords, label = "CSV") {
  async function download() {
    try {
      save(describeDownload(name), await loadRecords());
    } catch (error) {
      warn(error.message);
    }
  }
  return button(label, download, csvAttributes(name));
}

// The server streams the rows of a route, which may be too many for a page to hold.
export function csvLink(name, route, query) {
  const { question, file } = describeDownload(name);
  const href = session.source.downloadAddress(route, combine(query, { format: "csv", question }));
  return el("a", { href, download: file }, csvAttributes(name), "CSV");
}
