// The fields of a correction's form. Each has a `node` to show, and `read` for its value.

import { el, fill } from "../parts/dom.js";
import { figure } from "../parts/words.js";

const SUGGESTIONS = 6;
let made = 0;

const labelled = (label, control, ...more) =>
  el("div.field", el("label", { for: (control.id = `field-${++made}`) }, label), control, more);
const simplify = (text) => text.toLowerCase().replaceAll("_", " ").trim();

export function textField(label, { value = "", required = true, long = false } = {}) {
  const input = el(long ? "textarea" : "input", {
    dir: "auto",
    required,
    autocomplete: "off",
    spellcheck: String(long),
  });
  input.value = value ?? "";
  return { node: labelled(label, input), input, read: () => input.value.trim() };
}

// Words with commas between them.
export function listField(label, options) {
  const field = textField(label, options);
  return {
    ...field,
    read: () =>
      field
        .read()
        .split(",")
        .map((word) => word.trim())
        .filter(Boolean),
  };
}

export function menuField(label, options, value) {
  const menu = el(
    "select",
    options.map((text) => el("option", { value: text, selected: text === value }, text || "(not set)")),
  );
  return { node: labelled(label, menu), read: () => menu.value };
}

export function flagField(label) {
  const box = el("input", { type: "checkbox" });
  return { node: el("label.flag", box, label), read: () => box.checked };
}

// `pairs` are words with their counts.
export function ticksField(label, pairs, ticked = []) {
  const boxes = pairs.map(([value]) =>
    el("input", { type: "checkbox", value, checked: ticked.includes(value) }),
  );
  const row = ([word, uses], index) =>
    el("li", el("label", boxes[index], el("bdi", word), " ", el("span.count", figure(uses))));
  const node = el("fieldset.field", el("legend", label), el("ul.ticks", pairs.map(row)));
  return { node, read: () => boxes.filter((box) => box.checked).map((box) => box.value) };
}

// A name that is typed or chosen. Each choice has a `name` and perhaps a `hint`. `unknown` is said of any other name.
export function pickerField(label, choices, { unknown, ...options } = {}) {
  const field = textField(label, options);
  const { input, node } = field;
  const [list, remark] = [
    el("ul.suggestions", { role: "listbox", id: `${input.id}-list`, "aria-label": "Suggestions" }),
    el("p.hint"),
  ];
  const showList = (isShown) => node.classList.toggle("suggesting", isShown);
  let [shown, active] = [[], -1];

  function choose(index) {
    active = index;
    if (index >= 0) {
      input.value = shown[index].name;
      node.dispatchEvent(new Event("input", { bubbles: true }));
    }
    [...list.children].forEach((item, place) => item.setAttribute("aria-selected", String(place === index)));
    input.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
    input.setAttribute("aria-expanded", String(shown.length > 0));
    remark.textContent =
      unknown && field.read() && !choices.some(({ name }) => name === field.read()) ? unknown : "";
  }

  function suggest(typed) {
    const tests = [
      ({ name }) => simplify(name).startsWith(typed),
      ({ name, hint = "" }) => simplify(`${name} ${hint}`).includes(typed),
    ];
    shown = [...new Set(tests.flatMap((test) => choices.filter(test)))].slice(0, SUGGESTIONS);
    const onclick = (index) => () => {
      choose(index);
      showList(false);
    };
    const item = ({ name, hint }, index) =>
      el(
        "li",
        { role: "option", id: `${list.id}-${index}`, onclick: onclick(index) },
        el("bdi", name),
        " ",
        el("span.muted", hint),
      );
    fill(list, shown.map(item));
    choose(-1);
  }

  function onkeydown(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || !shown.length) return;
    event.preventDefault();
    showList(true);
    choose((Math.max(active, step < 0 ? 0 : -1) + step + shown.length) % shown.length);
  }

  function oninput() {
    suggest(simplify(input.value));
    showList(!choices.some(({ name }) => name === field.read()));
  }

  const listeners = { oninput, onkeydown, onclick: () => showList(true), onblur: () => showList(false) };
  fill(input, { role: "combobox", "aria-autocomplete": "list", "aria-controls": list.id }, listeners);
  list.addEventListener("mousedown", (event) => event.preventDefault()); // The field keeps the focus.
  node.append(list, remark);
  suggest("");
  return field;
}
