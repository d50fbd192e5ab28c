// The part of a form that says how many uses its correction touches, and whether the page's filter narrows it.

import { filterOf, keysOf, readAddress } from "../app/address.js";
import { el, fill } from "../parts/dom.js";
import { counted, figure } from "../parts/words.js";

// The page's filter, without the keys that a correction's own subject replaces.
export function readFilter(...replaced) {
  const filter = filterOf(readAddress().query);
  const keys = keysOf(filter).filter((key) => !replaced.includes(key));
  return Object.fromEntries(keys.map((key) => [key, filter.getAll(key)]));
}

// `whole` names what the correction concerns, such as "the whole frame", if no filter can narrow it.
// `read` gives the filter that the correction is to follow.
export function scopeField(filter, whole) {
  const radio = (checked) => el("input", { type: "radio", name: "scope", checked });
  const [some, all] = [radio(true), radio(false)];
  const [someText, allText, line] = [el("span"), el("span"), el("p", { role: "status" })];
  const choice = el("fieldset", { "aria-label": "Which uses" });

  function show({ uses, shown }) {
    const canChoose = !whole && shown < uses;
    if (canChoose && !choice.children.length)
      fill(choice, el("label.flag", some, someText), el("label.flag", all, allText));
    choice.hidden = !canChoose;
    someText.textContent = `Only the ${counted(shown, "use")} shown`;
    allText.textContent = `All ${counted(uses, "use")}`;
    const count = el("b", counted(canChoose && some.checked ? shown : uses, "use"));
    const beyond = shown < uses && `, though the filter shows ${shown ? `only ${figure(shown)}` : "none"}`;
    fill(line, whole ? [`This concerns ${whole}: `, count, beyond, "."] : ["This touches ", count, "."]);
  }

  return { node: el("div.scope", choice, line), show, read: () => (whole || all.checked ? {} : filter) };
}
