// A frame: its slots with their fillers, its uses, and its verbs.

import { address, here, Moved } from "../app/address.js";
import { ask, askAll, hasText, isWritable, pages, session } from "../app/session.js";
import { actionsOn } from "../editing/actions.js";
import { concordance, SURE } from "../parts/concordance.js";
import { el } from "../parts/dom.js";
import { bar, heading, note, section } from "../parts/layout.js";
import { link, tally, verbLink } from "../parts/links.js";
import { orderSlots, sentence, slotColour } from "../parts/sentence.js";
import { table, usesColumn } from "../parts/table.js";
import { breakable, capital, counted, figure, tallied } from "../parts/words.js";
import { aboutFrame, berkeleyFact } from "./about.js";
import { explorer } from "./explorer.js";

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
  const slots = (await askAll("slots", { frame })).filter((row) => row.slot !== null);
  orderSlots(
    frame,
    slots.map((row) => row.slot),
  );
  return slots;
}

async function slotsTable(frame, filter, chosen, whole) {
  const rows = chosen.size ? (await askAll("slots", filter)).filter((row) => row.slot !== null) : whole;
  const to = (row, more) => address(["slot", frame, row.slot], chosen, more);
  const rest = (row, total, shown) =>
    total > shown && link(to(row), { class: "rest" }, `+${figure(total - shown)} more`);
  const role = (row) => row.roles.length > 0 && row.roles[0][0] !== row.slot && `role: ${row.roles[0][0]}`;
  const name = (row) => [
    link(to(row), el("mark", slotColour(frame, row.slot), breakable(row.slot))),
    el("small", [row.core_type?.toLowerCase(), role(row)].filter(Boolean).join(" · ")),
  ];
  const fillers = (row) => [
    el(
      "div.tallies.words",
      row.fillers.map(([filler, uses]) => tally(to(row, { filler }), filler, uses)),
      rest(row, row.filler_count, row.fillers.length),
    ),
    row.definition && el("small", { dir: "auto" }, row.definition),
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
      { name: "Expressed as", cell: realisations },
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
      filler_count: row.filler_count,
      commonest_fillers: tallied(row.fillers),
      realisations: tallied(row.realisations),
      roles: tallied(row.roles),
    }),
  });
}

async function verbsTable(frame, filter, chosen) {
  const counts = chosen.size
    ? { load: pages("counts", filter, { by: "verb" }) }
    : { rows: frame.verbs.map(([value, uses]) => ({ value, uses })) };
  return table({
    title: "Verbs",
    ...counts,
    columns: [
      { name: "Verb", kind: "wide", cell: (row) => verbLink(row.value) },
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

function verbLine(frame) {
  const shown = frame.verbs.slice(0, VERBS_SHOWN);
  const rest =
    frame.verbs.length > shown.length &&
    link(here({ tab: "verbs" }), { class: "rest" }, `+${figure(frame.verbs.length - shown.length)} more`);
  return el(
    "p.tallies.lead",
    shown.map(([verb, count]) => tally(address(["verb", verb], { frame: frame.frame }), verb, count)),
    rest,
  );
}

export async function frameView(query, name = "") {
  const frame = await findFrame(name);
  if (frame.frame !== name) throw new Moved(address(["frame", frame.frame], query));
  const slots = await listSlots(name);
  const former = Object.keys(session.overview.former).filter((old) => session.overview.former[old] === name);
  const facts = [
    counted(frame.uses, "use") + (frame.documents ? ` in ${counted(frame.documents, "document")}` : ""),
    berkeleyFact(frame),
    former.length > 0 && `was ${former.join(", ")}`,
    frame.added > 0 && "added by grow",
    !isWritable() && link(address("history"), "How to correct it"),
  ];
  const kind = capital(`${frame.known ? "known " : session.overview.known ? "new " : ""}frame`);
  return [
    heading({ kind, title: breakable(name), facts, actions: actionsOn("frame", name) }),
    frame.definition && el("p.definition", { dir: "auto" }, frame.definition),
    verbLine(frame),
    explorer(query, {
      fixed: { frame: name },
      slots: slots.map((row) => row.slot),
      own: [
        [
          "",
          "Overview",
          (filter, chosen) => [
            slots.length > 0 && slotsTable(name, filter, chosen, slots),
            uses(frame, filter),
          ],
        ],
        ["verbs", "Verbs", (filter, chosen) => verbsTable(frame, filter, chosen)],
      ],
      about: aboutFrame(frame),
    }),
  ];
}
