// The panel of filters. Each value shows how many uses it would leave.

import { combine, go, here } from "../app/address.js";
import { ask, hasText, pages, session } from "../app/session.js";
import { el } from "./dom.js";
import { nameKey, nameValue } from "./filters.js";
import { fold } from "./layout.js";
import { paged } from "./paging.js";
import { figure } from "./words.js";

const VALUES_SHOWN = 6;
const COLUMNS_OPEN = 2;
const FEW_VALUES = 30;

function tick(filter, key, value, uses) {
  const [chosen, text] = [filter.getAll(key), String(value ?? "")];
  const checked = chosen.includes(text);
  const onchange = () =>
    go(here({ [key]: checked ? chosen.filter((other) => other !== text) : [...chosen, text] }));
  const box = el("input", { type: "checkbox", name: `${key}=${text}`, checked, onchange });
  return el(
    "li",
    el(
      "label",
      box,
      el("bdi", nameValue(key, value)),
      uses !== undefined && [" ", el("span.count", figure(uses))],
    ),
  );
}

// `fields` are triples of a key, its label and its placeholder. Enter or the button applies them.
function entry(filter, fields, { adds = false } = {}) {
  const inputs = fields.map(([key, label, placeholder]) =>
    el("input", {
      type: "text",
      dir: "auto",
      name: key,
      "aria-label": label,
      placeholder,
      value: !adds && filter.get(key),
    }),
  );
  function onsubmit(event) {
    event.preventDefault();
    const change = ({ name, value }) => [
      name,
      [...(adds ? filter.getAll(name) : []), value.trim() || undefined],
    ];
    go(here(Object.fromEntries(inputs.map(change))));
  }
  return el(
    "form.entry",
    { onsubmit },
    inputs,
    el("button.small", { "aria-label": `Apply ${fields[0][1]}` }, "Apply"),
  );
}

async function values(filter, key, load, { unit = "uses", field = "value" } = {}) {
  const list = el("ul.ticks");
  const draw = (row) => tick(filter, key, row[field], row[unit]);
  const { footer, total } = await paged(list, { key: `facet ${key}`, size: VALUES_SHOWN, load, draw });
  return [
    list,
    footer,
    total > FEW_VALUES && entry(filter, [[key, `${nameKey(key)} is`, "Exactly…"]], { adds: true }),
  ];
}

// A facet leaves its own key out of its counts, so that a second value can be ticked.
const ownValues = (filter, key, unit) =>
  values(filter, key, pages("counts", filter, { [key]: undefined, by: key }), { unit });

function facet(filter, key, draw = () => ownValues(filter, key), open = false) {
  const group = () => el("div", { role: "group", "aria-label": nameKey(key) }, draw());
  return fold(`facet ${key}`, el("bdi", nameKey(key)), group, { open: open || filter.has(key) });
}

function columnFacet(filter, { name, kind, values: distinct, note, first, last }, open, unit) {
  const [from, to, key] = [`from.${name}`, `to.${name}`, `col.${name}`];
  const range = () =>
    entry(filter, [
      [from, nameKey(from), first ?? "From"],
      [to, nameKey(to), last ?? "Up to"],
    ]);
  const draw = () => [
    note && el("p.muted", note),
    kind !== "text" && range(),
    (kind === "text" || distinct <= FEW_VALUES / 2) && ownValues(filter, key, unit),
  ];
  return facet(filter, key, draw, open || filter.has(from) || filter.has(to));
}

// Only one argument can be counted at a time, so the slot that the page is about becomes a condition.
async function slotValues(filter, slot) {
  const [key, own] = [`with.${slot}`, filter.get("slot")];
  const isCounted =
    !filter.has("realisation") && !filter.has("role") && (own !== null || !filter.has("filler"));
  const condition = own !== null && { [`with.${own}`]: filter.has("filler") ? filter.getAll("filler") : "*" };
  const others = combine(
    filter,
    { slot: undefined, filler: undefined, realisation: undefined, role: undefined },
    condition || {},
    { [key]: undefined },
  );
  const count = async (value) =>
    isCounted ? (await ask("uses", others, { [key]: value, limit: 1 })).total : undefined;
  const [any, none] = await Promise.all([count("*"), count("")]);
  const load = pages("fillers", others, { slot });
  const words = values(filter, key, load, { unit: isCounted ? "uses" : null, field: "filler" });
  return [el("ul.ticks", tick(filter, key, "*", any), tick(filter, key, "", none)), words];
}

// `unit` is what is counted: "uses" or "documents".
export function columnFacets(filter, unit) {
  const { columns } = session.overview;
  const isTelling = ({ name, kind, values: distinct }) =>
    name !== "page" && (kind === "date" || distinct <= FEW_VALUES);
  const open = columns.filter(isTelling).slice(0, COLUMNS_OPEN);
  return columns.map((column) => columnFacet(filter, column, open.includes(column), unit));
}

export function filterPanel(...content) {
  const open = matchMedia("(min-width: 901px)").matches;
  return el(
    "aside.filters",
    { "aria-label": "Filter" },
    fold("filters", el("h2", "Filter"), () => content, { open }),
  );
}

// `fixed` has the keys that the page is about, and `slots` those of its frame.
export function facets(filter, fixed, slots = []) {
  const others = slots.filter((slot) => slot !== filter.get("slot"));
  const slotFacets = () =>
    others.map((slot) => facet(filter, `with.${slot}`, () => slotValues(filter, slot)));
  const hasSlotFilter = others.some((slot) => filter.has(`with.${slot}`));
  return filterPanel(
    hasText() && [
      entry(filter, [["text", "Words in the sentence", "Words in the sentence"]]),
      columnFacets(filter),
    ],
    hasText() &&
      others.length > 0 &&
      fold("slot facets", filter.has("slot") ? "Other slots" : "Slots", slotFacets, { open: hasSlotFilter }),
    [
      "frame",
      "verb",
      "pos",
      ...(hasText() ? ["negated", "hypothetical"] : []),
      ...(session.overview.has_gold ? ["gold"] : []),
    ]
      .filter((key) => !(key in fixed))
      .map((key) => facet(filter, key)),
  );
}
