// A frame: its slots with their fillers, its uses, and its verbs.

import { address, combine, filterOf, here, Moved } from "../app/address.js";
import { ask, askAll, hasText, isWritable, session } from "../app/session.js";
import { actionsOn } from "../editing/actions.js";
import { addedTag } from "../parts/added.js";
import { concordance, SURE } from "../parts/concordance.js";
import { definition } from "../parts/definition.js";
import { el } from "../parts/dom.js";
import { bar, heading, note, section } from "../parts/layout.js";
import { link, tally, verbLink } from "../parts/links.js";
import { sentence, slotColour } from "../parts/sentence.js";
import { table, usesColumn } from "../parts/table.js";
import { detailsButton, isTerm, term } from "../parts/terms.js";
import { breakable, capital, figure, joined, tallied } from "../parts/words.js";
import { aboutFrame, berkeleyFact } from "./about.js";
import { valueSummary } from "./amounts.js";
import { countFact, explorer } from "./explorer.js";

const VERBS_SHOWN = 10;
const REALISATIONS_SHOWN = 3;
const TYPICAL_SHOWN = 10;
const idsByName = new Map();

// An undone renaming leaves the address with a name that the lexicon never had, so the frame's id is tried too.
export async function findFrame(name) {
  try {
    const frame = await ask("frame", { frame: name });
    idsByName.set(frame.frame, frame.id);
    return frame;
  } catch (error) {
    if (error.status !== 404 || Object.hasOwn(session.overview.former, name)) throw error;
    if (!idsByName.has(name)) throw new Moved(address(["search", name]));
    return ask("frame", { frame: idsByName.get(name) });
  }
}

export async function listSlots(frame) {
  return (await askAll("slots", { frame })).filter((row) => row.slot !== null);
}

// What a linguist would ask of a slot.
export function describeSlot({ slot, core_type: coreType, roles }) {
  const role = roles[0]?.[0];
  const facts = [
    coreType && term(coreType.toLowerCase()),
    role && role !== slot && [term("role"), ": ", term(role)],
  ];
  return joined(facts.filter(Boolean), " · ");
}

// A slot of a new frame may be named after its place in the sentence, such as "oblique".
export const explainName = (slot) => slot === slot.toLowerCase() && isTerm(slot) && term(slot, "?");

async function slotsTable(frame, filter, chosen, whole) {
  const rows = chosen.size ? (await askAll("slots", filter)).filter((row) => row.slot !== null) : whole;
  const to = (row, more) => address(["slot", frame, row.slot], chosen, more);
  const rest = (row, total, shown) =>
    total > shown && link(to(row), { class: "rest" }, `+${figure(total - shown)} more`);
  const name = (row) => [
    link(to(row), el("mark", slotColour(frame, row.slot), breakable(row.slot))),
    " ",
    explainName(row.slot),
    el("small.detail", describeSlot(row)),
  ];
  const words = (row) =>
    el(
      "div.tallies.words",
      row.fillers.map(([filler, uses]) => tally(to(row, { filler }), filler, uses)),
      rest(row, row.filler_count, row.fillers.length),
    );
  const fillers = (row) => [
    definition(row, "small"),
    valueSummary(combine(filter, { slot: row.slot })).then((summary) => summary ?? words(row)),
  ];
  const realisations = (row) => {
    const shown = row.realisations.slice(0, REALISATIONS_SHOWN);
    const links = shown.map(([realisation, uses]) => tally(to(row, { realisation }), realisation, uses));
    return el("div.tallies", links, rest(row, row.realisations.length, shown.length));
  };
  return table({
    title: "Slots",
    rows,
    size: 6,
    stacks: true,
    columns: [
      { name: "Slot", kind: "slot", cell: name },
      { name: "Fillers", kind: "wide", cell: fillers },
      { name: "Expressed as", kind: "detail", cell: realisations },
      usesColumn((row) => link(to(row), figure(row.uses))),
    ],
    above: () =>
      !hasText() &&
      note("Without its text, a lexicon counts arguments. A use with two in a slot may count twice."),
    select: { kind: "slot", item: ({ slot }) => ({ frame, slot }), label: (row) => row.slot },
    record: (row) => ({
      frame,
      slot: row.slot,
      uses: row.uses,
      core_type: row.core_type,
      definition: row.definition,
      definition_source: row.definition_source,
      filler_count: row.filler_count,
      commonest_fillers: tallied(row.fillers),
      realisations: tallied(row.realisations),
      roles: tallied(row.roles),
    }),
  });
}

async function listVerbs(frame, chosen) {
  if (!chosen.size) return frame.verbs.map(([value, uses]) => ({ value, uses }));
  return askAll("counts", chosen, { frame: frame.frame, by: "verb" });
}

function verbsTable(frame, rows) {
  return table({
    title: "Verbs",
    rows,
    columns: [
      {
        name: "Verb",
        kind: "wide",
        cell: (row) => [verbLink(row.value), addedTag({ verb: row.value, frame: frame.frame })],
      },
      usesColumn((row, first) => [
        bar(row.uses / first.uses),
        link(here({ verb: row.value, tab: undefined }), figure(row.uses)),
      ]),
    ],
    select: {
      kind: "verb",
      item: (row) => ({ verb: row.value, frame: frame.frame }),
      label: (row) => row.value,
    },
    record: (row) => ({ frame: frame.frame, verb: row.value, uses: row.uses }),
  });
}

// A few from the top half of the typical order, which has the unsure uses last.
async function typicalLink(filter) {
  const { rows, total } = await ask("uses", filter, { sort: "typical", limit: TYPICAL_SHOWN });
  const sure = rows.slice(0, Math.floor(total / 2)).filter((use) => (use.confidence ?? 1) >= SURE);
  const ids = sure.map((use) => use.id);
  return ids.length > 0 && link(here({ use: ids, sort: "-confidence" }), "Most typical");
}

function uses(frame, filter) {
  if (frame.own_examples?.length) {
    return section(
      "Examples",
      note("It is not used in this text, so these are the lexicon’s own."),
      frame.own_examples.map((use) => sentence(use)),
    );
  }
  return concordance(filter, { controls: !filter.has("use") && typicalLink(filter) });
}

function verbLine(frame, verbs, chosen) {
  const shown = verbs.slice(0, VERBS_SHOWN);
  const rest =
    verbs.length > shown.length &&
    link(here({ tab: "verbs" }), { class: "rest" }, `+${figure(verbs.length - shown.length)} more`);
  const to = (verb) => address(["verb", verb], chosen, { frame: frame.frame, verb: undefined });
  return el(
    "p.tallies.lead",
    shown.map(({ value, uses }) => tally(to(value), value, uses)),
    rest,
  );
}

export async function frameView(query, name = "") {
  const frame = await findFrame(name);
  if (frame.frame !== name) throw new Moved(address(["frame", frame.frame], query));
  const chosen = combine(filterOf(query), { frame: undefined });
  const [slots, verbs] = await Promise.all([listSlots(name), listVerbs(frame, chosen)]);
  const former = Object.keys(session.overview.former).filter((old) => session.overview.former[old] === name);
  const facts = [
    countFact(query, { frame: name }),
    !frame.known && frame.title?.toLowerCase() !== name.toLowerCase() && frame.title,
    berkeleyFact(frame),
    former.length > 0 && `was ${former.join(", ")}`,
    frame.added > 0 && term("added by grow"),
    !isWritable() && link(address("history"), "How to correct it"),
    detailsButton(),
  ];
  const kind = capital(`${frame.known ? "known " : session.overview.known ? "new " : ""}frame`);
  return [
    heading({ kind, title: breakable(name), facts, actions: actionsOn("frame", name) }),
    definition(frame),
    verbLine(frame, verbs, chosen),
    explorer(query, {
      fixed: { frame: name },
      slots: slots.map((row) => row.slot),
      own: [
        [
          "",
          "Overview",
          (filter) => [slots.length > 0 && slotsTable(name, filter, chosen, slots), uses(frame, filter)],
        ],
        ["verbs", "Verbs", () => verbsTable(frame, verbs)],
      ],
      about: aboutFrame(frame),
    }),
  ];
}
