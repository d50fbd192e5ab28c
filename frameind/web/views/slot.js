// One slot of a frame: what fills it and how it is expressed, beside the sentences.

import { address, combine, filterOf, here, Moved } from "../app/address.js";
import { pages } from "../app/session.js";
import { actionsOn } from "../editing/actions.js";
import { concordance } from "../parts/concordance.js";
import { definition } from "../parts/definition.js";
import { el } from "../parts/dom.js";
import { fold, heading, note, option } from "../parts/layout.js";
import { frameLink, link, tally } from "../parts/links.js";
import { table, usesColumn } from "../parts/table.js";
import { detailsButton, term } from "../parts/terms.js";
import { breakable, figure, listed, tallied } from "../parts/words.js";
import { findMainMeasure } from "./amounts.js";
import { countFact, explorer } from "./explorer.js";
import { describeSlot, explainName, findFrame, listSlots } from "./frame.js";

const WORDS_SHOWN = 8;

// A link that opens the sentences with these values, or all sentences again if they are open.
function choice(filter, key, values) {
  const chosen = filter.getAll(key);
  const isOpen = chosen.length === values.length && values.every((value) => chosen.includes(value));
  return [here({ [key]: isOpen ? undefined : values }), { "aria-current": isOpen && "true" }];
}

function word(filter, key, value, uses) {
  const [href, state] = choice(filter, key, [value ?? ""]);
  return tally(href, value ?? "(none)", uses, state);
}

function fillersTable(place, filter, isFlat) {
  const fillersOf = (row) => row.fillers ?? [[row.filler, row.uses]];
  const wordsOf = (row) => fillersOf(row).map(([filler]) => filler);
  const words = (pairs) =>
    el(
      "div.tallies.words",
      pairs.map(([filler, uses]) => word(filter, "filler", filler, uses)),
    );
  const cell = (row) => {
    if (fillersOf(row).length === 1)
      return link(...choice(filter, "filler", wordsOf(row)), { class: "words" }, el("bdi", wordsOf(row)));
    const rest = fillersOf(row).slice(WORDS_SHOWN);
    return [
      words(fillersOf(row).slice(0, WORDS_SHOWN)),
      rest.length > 0 && fold(`group ${row.group}`, `+${figure(rest.length)} more`, () => words(rest)),
    ];
  };
  const total = (row) =>
    link(
      ...choice(filter, "filler", wordsOf(row)),
      { title: `Open the sentences with ${listed(wordsOf(row))}` },
      figure(row.uses),
    );
  return table({
    title: isFlat ? "Fillers" : "Groups of fillers",
    size: 12,
    load: pages(isFlat ? "fillers" : "groups", filter, { filler: undefined }),
    columns: [{ name: "Head words", kind: "wide", cell }, usesColumn(total)],
    select: {
      kind: "filler",
      item: (row) => ({ ...place, fillers: wordsOf(row) }),
      label: (row) => listed(wordsOf(row)),
    },
    above: () =>
      option(
        "Similar words",
        "fillers",
        [
          ["", "Grouped"],
          ["flat", "Apart"],
        ],
        isFlat ? "flat" : "",
      ),
    record: (row) => ({
      ...place,
      ...(isFlat ? { filler: row.filler } : { fillers: tallied(row.fillers) }),
      uses: row.uses,
      group: row.group,
    }),
  });
}

function realisationsTable(place, filter) {
  const name = (row) => link(...choice(filter, "realisation", [row.value]), el("bdi", row.value));
  return table({
    title: "Realisations",
    size: 6,
    load: pages("counts", combine(filter, { realisation: undefined, by: "realisation" })),
    columns: [{ name: "Expressed as", kind: "wide", cell: name }, usesColumn()],
    select: {
      kind: "realisation",
      item: (row) => ({ ...place, realisations: [row.value] }),
      label: (row) => row.value,
    },
    record: (row) => ({ ...place, realisation: row.value, uses: row.uses }),
  });
}

export async function slotView(query, name = "", slot = "") {
  const { frame } = await findFrame(name);
  if (frame !== name) throw new Moved(address(["slot", frame, slot], query));
  const slots = await listSlots(frame);
  const own = slots.find((row) => row.slot === slot);
  if (!own) throw new Moved(address(["frame", frame]));
  const place = { frame, slot };
  const chosen = combine(filterOf(query), {
    frame: undefined,
    slot: undefined,
    filler: undefined,
    realisation: undefined,
  });
  const facts = [countFact(query, place), explainName(slot) && term(slot), detailsButton()];
  // The head words of values would only be "ft" and "foot".
  const answers = async (filter) =>
    el(
      "div.split",
      el(
        (await findMainMeasure(filter)) ? "div.detail" : "div",
        fillersTable(place, filter, query.get("fillers") === "flat"),
        el("div.detail", note(describeSlot(own)), realisationsTable(place, filter)),
      ),
      concordance(filter),
    );
  return [
    heading({
      kind: [term("Slot"), " of ", frameLink(frame, chosen)],
      title: breakable(slot),
      facts,
      actions: actionsOn("slot", place),
    }),
    definition(own),
    explorer(query, { fixed: place, slots: slots.map((row) => row.slot), own: [["", "Fillers", answers]] }),
  ];
}
