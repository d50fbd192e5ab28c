// The pieces that pages are laid out with.

import { go, here } from "../app/address.js";
import { recall, remember } from "../app/place.js";
import { el } from "./dom.js";
import { link } from "./links.js";
import { term } from "./terms.js";
import { joined } from "./words.js";

export function heading({ kind, title, facts = [], actions }) {
  const line = facts.filter(Boolean);
  const words = [
    kind && el("p.kind", term(kind)),
    el("h1", { tabindex: -1 }, el("bdi", title)),
    line.length > 0 && el("p.facts", joined(line, " · ")),
  ];
  return el("div.heading", el("div", words), actions);
}

export const section = (title, ...content) => el("section", el("h2", title), content);
export const note = (...content) => el("p.note", content);

export const bar = (share) =>
  el(
    "span.meter",
    { "aria-hidden": "true" },
    el("span", { style: { width: `${100 * Math.min(share || 0, 1)}%` } }),
  );

// `entries` are pairs of an address and a label.
export function tabs(label, entries, current) {
  const tab = ([href, text], index) => link(href, { "aria-current": index === current && "page" }, text);
  return el("nav.tabs", { "aria-label": label }, entries.map(tab));
}

// A part that is drawn when it is first opened, and that is open again after Back.
export function fold(key, summary, draw, { open = false } = {}) {
  const details = el("details", { open: recall(`open ${key}`) ?? open }, el("summary", summary));
  const drawOnce = () => details.open && details.children.length === 1 && details.append(el("div", draw()));
  details.addEventListener("toggle", () => {
    if (details.isConnected) remember(`open ${key}`, details.open);
    drawOnce();
  });
  drawOnce();
  return details;
}

// A menu that sets one key of the address. `options` are pairs of a value and a label.
export function option(label, key, options, current, alsoChanged = {}) {
  const onchange = (event) => go(here({ ...alsoChanged, [key]: event.target.value || undefined }));
  const choices = options.map(([value, text]) => el("option", { value, selected: value === current }, text));
  return el(
    "label.option",
    el("span", label),
    el("select", { name: key, "aria-label": label, onchange }, choices),
  );
}
