// Uses across frames: all of them, those with one filler, and those without a frame.

import { address, filterOf, here } from "../app/address.js";
import { pages, session } from "../app/session.js";
import { concordance } from "../parts/concordance.js";
import { bar, heading } from "../parts/layout.js";
import { frameLink, link, verbLink } from "../parts/links.js";
import { table, usesColumn } from "../parts/table.js";
import { breakable, figure } from "../parts/words.js";
import { countFact, explorer } from "./explorer.js";
import { listSlots } from "./frame.js";

export async function usesView(query) {
  const [frame, ...others] = query.getAll("frame");
  const slots = frame && !others.length ? (await listSlots(frame)).map((row) => row.slot) : [];
  return [
    heading({
      title: "Uses",
      facts: [countFact(query), "Filter them, and then read or count them"],
    }),
    explorer(query, { slots, own: [["", "Sentences", (filter) => concordance(filter)]] }),
  ];
}

function placesTable(filler, filter, chosen) {
  const slot = ({ value: frame, split }) =>
    frame === null || split === null
      ? "no slot"
      : link(address(["slot", frame, split], chosen, { filler }), breakable(split));
  return table({
    title: "Slots that it fills",
    size: 8,
    load: pages("counts", filter, { by: "frame", split: "slot" }),
    columns: [
      { name: "Frame", cell: (row) => frameLink(row.value, chosen, { filler }) },
      { name: "Slot", kind: "wide", cell: slot },
      usesColumn((row, first) => [
        bar(row.uses / first.uses),
        link(here({ frame: row.value, slot: row.split }), figure(row.uses)),
      ]),
    ],
    record: (row) => ({
      filler,
      frame: row.value,
      slot: row.split,
      uses: row.uses,
      documents: row.documents,
    }),
  });
}

export function fillerView(query, filler = "") {
  const answers = (filter, chosen) => [placesTable(filler, filter, chosen), concordance(filter)];
  return [
    heading({
      kind: "Filler",
      title: filler,
      facts: [
        countFact(query, { filler }),
        "It is the main word of their phrase",
        session.source.live &&
          link(address("uses", filterOf(query), { phrase: filler }), "Find it anywhere in a phrase"),
      ],
    }),
    explorer(query, { fixed: { filler }, own: [["", "Overview", answers]] }),
  ];
}

export function unframedView(query) {
  const verbs = (filter) =>
    table({
      title: "Verbs",
      size: 8,
      load: pages("counts", filter, { by: "verb" }),
      columns: [
        { name: "Verb", kind: "wide", cell: (row) => verbLink(row.value, filter) },
        usesColumn((row) => link(here({ verb: row.value }), figure(row.uses))),
      ],
      record: (row) => ({ verb: row.value, uses: row.uses }),
    });
  return [
    heading({
      title: "No frame",
      facts: [
        countFact(query, { frame: null }),
        "These uses fit none of the lexicon’s frames, or were dropped",
      ],
    }),
    explorer(query, {
      fixed: { frame: null },
      own: [["", "Overview", (filter) => [verbs(filter), concordance(filter)]]],
    }),
  ];
}
