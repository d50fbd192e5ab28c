// The panel of filters. Each value shows how many uses it would leave.

import { combine, FLAGS, FOCUS_KEY, go, here, keep, keysOf } from "../app/address.js";
import { ask, hasText, pages, session } from "../app/session.js";
import { el } from "./dom.js";
import { nameKey, nameValue } from "./filters.js";
import { fold } from "./layout.js";
import { paged } from "./paging.js";
import { figure } from "./words.js";

const VALUES_SHOWN = 6;
const COLUMNS_OPEN = 2;
const FEW_VALUES = 30;
const SLOTS_LISTED = 15;

function tick(filter, key, value, uses) {
  const [chosen, text] = [filter.getAll(key), String(value ?? "")];
  const checked = chosen.includes(text);
  const onchange = () =>
    go(here({ [key]: checked ? chosen.filter((other) => other !== text) : [...chosen, text] }));
  const box = el("input", { type: "checkbox", name: `${key}=${text}`, checked, onchange });
  return el("li", el("label", box, el("bdi", nameValue(key, value)), " ", el("span.count", figure(uses))));
}

// `fields` are triples of a key, its label and its placeholder. Enter or the button applies them.
function entry(filter, fields, { adds = false, spell = String } = {}) {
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
      [...(adds ? filter.getAll(name) : []), value.trim() ? spell(value.trim()) : undefined],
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

// A facet leaves its own key out of its counts, so that a second value can be ticked.
async function ownValues(filter, key, unit = "uses") {
  const load = pages("counts", filter, { [key]: undefined, by: key, in: unit });
  const list = el("ul.ticks");
  const draw = (row) => tick(filter, key, row.value, row[unit]);
  const { footer, total } = await paged(list, { key: `facet ${key}`, size: VALUES_SHOWN, load, draw });
  return [
    list,
    footer,
    total > FEW_VALUES && entry(filter, [[key, `${nameKey(key)} is`, "Exactly…"]], { adds: true }),
  ];
}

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
    (kind !== "date" || distinct <= FEW_VALUES / 2) && ownValues(filter, key, unit),
  ];
  return facet(filter, key, draw, open || filter.has(from) || filter.has(to));
}

// The commonest slots of the uses, whichever argument the filter is about.
export async function listSlotNames(filter) {
  const { rows } = await ask(
    "counts",
    keep(filter, (key) => ["frame", "verb"].includes(key)),
    { by: "slot", limit: SLOTS_LISTED },
  );
  return rows.map((row) => row.value).filter(Boolean);
}

async function slotValues(filter, key) {
  const { uses } = await ask("total", filter, { [key]: "*" });
  return [el("ul.ticks", tick(filter, key, "*", uses)), ownValues(filter, key)];
}

// They are all about one argument. A report cannot look into phrases, nor read values.
function argumentFacets(filter, fixed) {
  const { live } = session.source;
  const typed = (key, placeholder) => [
    el("p.muted", nameKey(key)),
    entry(filter, [[key, nameKey(key), placeholder]]),
  ];
  const range = () => [
    entry(filter, [
      ["least", "At least", "6 ft"],
      ["most", "At most", "5 m"],
    ]),
    ownValues(filter, "measure"),
  ];
  return [
    live && typed("phrase", "Any of its words"),
    live && session.overview.language === "en" && typed("kind", "vehicle, tool, person…"),
    ["slot", "filler", "realisation"].filter((key) => !(key in fixed)).map((key) => facet(filter, key)),
    live &&
      facet(
        filter,
        "value",
        range,
        ["measure", "least", "most"].some((key) => filter.has(key)),
      ),
  ];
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

// `fixed` has the keys that the page is about, and `slots` those of its frame. `unit` is that of the columns.
export function facets(filter, fixed, slots, unit) {
  const filtered = keysOf(filter).flatMap((key) => key.match(/^with\.(.*)$/s)?.[1] ?? []);
  const slotFacets = async () =>
    [...new Set([...(slots?.length ? slots : await listSlotNames(filter)), ...filtered])]
      .filter((slot) => slot !== filter.get("slot"))
      .map((slot) => facet(filter, `with.${slot}`, () => slotValues(filter, `with.${slot}`)));
  const hasFocus = keysOf(filter).some((key) => FOCUS_KEY.test(key) && !(key in fixed));
  return filterPanel(
    hasText() && [
      entry(filter, [["text", "Words in the sentence", "Sentence has…"]]),
      session.source.live &&
        entry(filter, [["among", "Words in the document", "Document has…"]], {
          adds: true,
          spell: (text) => String(combine({ text })),
        }),
      columnFacets(filter, unit),
      fold("argument facets", "One filler", () => argumentFacets(filter, fixed), { open: hasFocus }),
      fold("slot facets", filter.has("slot") ? "Other slots" : "Slots", slotFacets, {
        open: filtered.length > 0,
      }),
    ],
    [
      "frame",
      "verb",
      "pos",
      ...(hasText() ? FLAGS : []),
      ...(session.overview.has_gold ? ["gold"] : []),
    ]
      .filter((key) => !(key in fixed))
      .map((key) => facet(filter, key)),
  );
}
