// Adding, changing and dropping the fields of the table of documents.

import { address, FLAGS, FOCUS_KEY, go, keysOf, readAddress } from "../app/address.js";
import { ask, hasText, isWritable } from "../app/session.js";
import { showDialog } from "../parts/dialog.js";
import { button, el } from "../parts/dom.js";
import { runAction } from "./actions.js";
import { correct, showFailure } from "./changes.js";
import { flagField, menuField, textField } from "./fields.js";

const NAMING = "verb frame slot realisation role filler phrase kind measure text".split(" ");

const declare = (name, takes) => ({ field: name, takes: JSON.stringify(takes) });

function nameField(filter, fields) {
  const words = NAMING.map((key) => filter.get(key)).filter(Boolean);
  const letters = words.slice(0, 3).join(" ").toLowerCase();
  const stem = (letters.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["field"]).join("_").replace(/_(evidence)$/, "$1");
  const taken = new Set(["doc", ...fields.map((field) => field.name.toLowerCase())]);
  let name = stem;
  for (let n = 2; taken.has(name); n++) name = `${stem}_${n}`;
  return name;
}

// It takes the argument that the filter is about, or else says whether the document has such an event.
// Of arguments that mostly have a value it takes that, in the unit that the page shows.
async function chooseValue(filter) {
  if (!keysOf(filter).some((key) => FOCUS_KEY.test(key))) return { value: "any" };
  const unit = readAddress().query.get("unit") ?? undefined;
  const [main] = (await ask("measures", filter, { mostly: true, unit })).rows;
  if (!main) return { value: "text" };
  return { value: main.measure === main.unit ? "money" : main.measure, unit: main.unit ?? undefined };
}

async function addField(filter) {
  const [{ fields }, taken] = await Promise.all([ask("fields"), chooseValue(filter)]);
  const read = (key) => (filter.getAll(key).length > 1 ? filter.getAll(key) : filter.get(key));
  const takes = Object.fromEntries(keysOf(filter).map((key) => [key, read(key)]));
  await correct([declare(nameField(filter, fields), { ...takes, ...taken })]);
  go(address("table"));
}

export const fieldButton = (filter) =>
  isWritable() &&
  hasText() &&
  filter.size > 0 &&
  el(
    "p.add-field",
    button("Add as a field", () => runAction({ run: addField }, filter), {
      class: "small",
      title: "Give the table of documents a column for this filter",
    }),
  );

function changeField({ name: old, takes }, { values, units }) {
  const { value: taken, unit: had = "", ...filters } = takes;
  const kindOfUnit = Object.keys(units).find((kind) => units[kind].includes(had));
  const name = textField("Name", { value: old });
  const value = menuField("Value", values, taken ?? kindOfUnit ?? "text");
  const unit = textField("Unit, such as m, kg or USD", { value: had, required: false });
  const all = !FLAGS.some((key) => key in filters) && flagField("Also count events that did not happen");
  const problem = el("p.error", { role: "alert" });

  async function save() {
    const flags = all && all.read() ? FLAGS.map((key) => [key, ["true", "false"]]) : [];
    const chosen = { value: value.read(), unit: (!unit.node.hidden && unit.read()) || undefined };
    const step = declare(name.read(), { ...filters, ...Object.fromEntries(flags), ...chosen });
    await ask("fields", step, { replaces: old });
    await correct(step.field === old ? [step] : [{ drop_field: [old] }, step], () => dialog.close());
  }

  function onsubmit(event) {
    event.preventDefault();
    dialog.setAttribute("aria-busy", "true");
    save()
      .catch((error) => (problem.textContent = error.message))
      .finally(() => dialog.setAttribute("aria-busy", "false"));
  }

  const onchange = () => (unit.node.hidden = !(units[value.read()]?.length || value.read() === "money"));
  const buttons = el(
    "div.buttons",
    el("button.primary", "Save"),
    button("Cancel", () => dialog.close()),
  );
  const controls = [name.node, value.node, unit.node, all && all.node];
  const dialog = showDialog(
    "Change the field",
    el("form", { onsubmit, onchange }, controls, problem, buttons),
  );
  onchange();
}

export function fieldActions(field, choices) {
  const action = (label, run) =>
    button(label, run, { class: "small", "aria-label": `${label} ${field.name}` });
  return [
    action("Change", () => changeField(field, choices)),
    " ",
    action("Drop", () => correct([{ drop_field: [field.name] }]).catch(showFailure)),
  ];
}
