// The table of documents, with a column for each field. Each cell opens its sentences.

import { address, combine, here } from "../app/address.js";
import { ask, isWritable, pages } from "../app/session.js";
import { fieldActions } from "../editing/table.js";
import { useSource, useTags } from "../parts/concordance.js";
import { csvLink } from "../parts/csv.js";
import { showDialog } from "../parts/dialog.js";
import { button, el } from "../parts/dom.js";
import { heading, note } from "../parts/layout.js";
import { documentLink, link } from "../parts/links.js";
import { sentence } from "../parts/sentence.js";
import { table } from "../parts/table.js";
import { titleOf } from "../parts/titles.js";
import { counted, figure, shorten } from "../parts/words.js";

const showValue = (value) => (typeof value === "boolean" ? (value ? "yes" : "no") : String(value ?? ""));

// As a file of fields has it.
function spell(takes) {
  if (typeof takes === "string") return takes || '""';
  if (Array.isArray(takes)) return `[${takes.map(spell).join(", ")}]`;
  const entries = Object.entries(takes).map(([key, value]) => `${key}: ${spell(value)}`);
  return `{${entries.join(", ")}}`;
}

function fieldsTable(fields, choices) {
  const count = (key) => (field) =>
    field[key] ? link(address("table", { [key]: field.name }), figure(field[key])) : "0";
  const meaning = ({ takes, problem }) => [el("code", spell(takes)), problem && el("p.error", problem)];
  return table({
    title: "Fields",
    rows: fields,
    stacks: true,
    download: false,
    columns: [
      { name: "Field", cell: (field) => el("bdi", field.name) },
      { name: "Filters and value", kind: "wide", cell: meaning },
      { name: "Found in", kind: "number", cell: count("filled") },
      { name: "Disagree", kind: "number", cell: count("disagree") },
      isWritable() && { name: "Edit", kind: "number", cell: (field) => fieldActions(field, choices) },
    ].filter(Boolean),
  });
}

function showEvidence(field, doc, values) {
  const line = (use) => [sentence(use, { tags: useTags(use), isFixed: true }), el("p", useSource(use))];
  const part = ({ value, guess, before, uses, mentions }) => [
    el("h3", el("bdi", showValue(value), typeof value === "number" && ` ${field.takes.unit ?? ""}`)),
    guess && note("This is a guess: the text gives it near the event, but not as the event’s own measure."),
    before.map((text) => el("p.sentence", { dir: "auto" }, text)),
    uses.map(line),
    mentions > uses.length && note(`And ${counted(mentions - uses.length, "more mention")}.`),
  ];
  const remark = values.length > 1 && note("The document gives values that disagree.");
  showDialog(`${field.name} in ${doc}`, el("div.evidence", remark, values.map(part)));
}

function drawCell(field, doc, values) {
  if (!values.length) return field.blank !== null && el("span.muted", showValue(field.blank));
  const text = values.map(({ value }) => shorten(showValue(value), 60)).join(" | ");
  return [
    button(el("bdi", text), () => showEvidence(field, doc, values), { class: "cell" }),
    values.length > 1 && [" ", el("span.tag", "disagree")],
    values[0].guess && [" ", el("span.tag", "guess")],
  ];
}

function answersTable(fields, query) {
  const asked = { filled: query.get("filled") ?? undefined, disagree: query.get("disagree") ?? undefined };
  const only = asked.disagree ? `${asked.disagree} disagrees` : asked.filled && `${asked.filled} is found`;
  const name = ({ doc }) => [documentLink(doc), el("small", titleOf(doc, 60))];
  const column = (field, n) => ({
    name: el("bdi", field.name, field.takes.unit && ` (${field.takes.unit})`),
    cell: (row) => drawCell(field, row.doc, row.cells[n]),
  });
  return table({
    title: "Documents",
    key: `table ${only}`,
    load: pages("table", asked),
    scrolls: true,
    stacks: true,
    columns: [{ name: "Document", cell: name }, ...fields.map(column)],
    above: () =>
      only &&
      note(`Only where ${only}. `, link(here({ filled: undefined, disagree: undefined }), "Show all")),
    download: csvLink("Documents", "table", combine(asked)),
  });
}

export async function tableView(query) {
  const { fields, ...choices } = await ask("fields");
  const advice = [
    "A field is a column that is filled from the events that pass a filter. To add one, filter the ",
    link(address("uses"), "uses"),
    " or open a frame, a verb or a slot, and press “Add as a field”.",
  ];
  return [
    heading({ title: "Table", facts: ["A row for each document", "Click a cell for its sentence"] }),
    note(advice),
    fields.length > 0 && [fieldsTable(fields, choices), el("div.cells", answersTable(fields, query))],
  ];
}
