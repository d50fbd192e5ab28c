// The list of verbs, and one verb with its senses. Event nouns are among them.

import { address, here, Moved } from "../app/address.js";
import { ask, askAll, session } from "../app/session.js";
import { actionsOn } from "../editing/actions.js";
import { addedTag } from "../parts/added.js";
import { concordance } from "../parts/concordance.js";
import { el } from "../parts/dom.js";
import { bar, heading } from "../parts/layout.js";
import { frameLink, link, verbLink } from "../parts/links.js";
import { table, usesColumn } from "../parts/table.js";
import { capital, counted, figure, tallied } from "../parts/words.js";
import { countFact, explorer } from "./explorer.js";

const FRAMES_SHOWN = 6;

async function loadVerbs(offset, limit) {
  const verbs = await ask("counts", { by: "verb", offset, limit });
  const pairs = verbs.rows.length
    ? await askAll("counts", { by: "verb", split: "frame", verb: verbs.rows.map((row) => row.value) })
    : [];
  const withFrames = (row) => ({
    ...row,
    frames: pairs.filter((pair) => pair.value === row.value).map((pair) => [pair.split, pair.uses]),
  });
  return { ...verbs, rows: verbs.rows.map(withFrames) };
}

function framesOf({ value, frames }) {
  const count = (frame, uses) => el("span.count", link(address(["verb", value], { frame }), figure(uses)));
  const shown = frames
    .slice(0, FRAMES_SHOWN)
    .map(([frame, uses]) => el("span.tally", frameLink(frame), " ", count(frame, uses)));
  const rest =
    frames.length > shown.length &&
    link(address(["verb", value]), { class: "rest" }, `+${frames.length - shown.length} more`);
  return el("div.tallies", shown, rest);
}

export function verbsView() {
  return [
    heading({
      title: "Verbs",
      facts: [counted(session.overview.verbs, "verb"), "Nouns that name events are listed too"],
    }),
    table({
      title: "Verbs",
      size: 60,
      load: loadVerbs,
      stacks: true,
      columns: [
        { name: "Verb", cell: (row) => [verbLink(row.value), addedTag({ verb: row.value })] },
        { name: "Frames", kind: "wide", cell: framesOf },
        usesColumn((row, first) => [
          bar(row.uses / first.uses),
          link(address(["verb", row.value]), figure(row.uses)),
        ]),
      ],
      select: { kind: "verb", item: (row) => ({ verb: row.value }), label: (row) => row.value },
      record: (row) => ({
        verb: row.value,
        uses: row.uses,
        frames: tallied(row.frames.map(([frame, uses]) => [frame ?? "no frame", uses])),
      }),
    }),
  ];
}

// The filter's own frame is left out of the counts, so that another sense can be chosen.
async function sensesTable({ verb, senses: all }, filter, chosen) {
  const counts = chosen.size > 0 && (await askAll("counts", filter, { frame: undefined, by: "frame" }));
  const recount = ({ value, uses }) => ({ ...all.find((sense) => sense.frame === value), uses });
  const senses = counts ? counts.map(recount) : all;
  return table({
    title: "Senses",
    rows: senses,
    size: 10,
    stacks: true,
    columns: [
      {
        name: "Frame",
        cell: ({ frame }) => [
          frameLink(frame, chosen, { frame: undefined, verb }),
          addedTag({ verb, frame }),
        ],
      },
      senses.some((sense) => sense.substitutes.length) && {
        name: "Substitutes",
        kind: "wide",
        cell: (sense) => sense.substitutes.join(", "),
      },
      usesColumn((sense, first) => [
        bar(sense.uses / first.uses),
        link(here({ frame: sense.frame }), figure(sense.uses)),
      ]),
    ].filter(Boolean),
    select: {
      kind: "verb",
      item: ({ frame }) => frame && { verb, frame },
      label: (sense) => `${verb} in ${sense.frame}`,
    },
    record: (sense) => ({
      verb,
      frame: sense.frame,
      uses: sense.uses,
      substitutes: sense.substitutes.join(", "),
    }),
  });
}

export async function verbView(query, verb = "") {
  const orSearch = (error) =>
    Promise.reject(error.status === 404 ? new Moved(address(["search", verb])) : error);
  const [own, kinds] = await Promise.all([
    ask("verb", { verb }).catch(orSearch),
    askAll("counts", { verb, by: "pos" }),
  ]);
  const kind = capital(kinds.map((row) => row.value.toLowerCase()).join(" and ") || "verb");
  const facts = [counted(own.senses.length, "sense"), countFact(query, { verb }), addedTag({ verb })];
  return [
    heading({ kind, title: verb, facts, actions: actionsOn("verb", { verb }) }),
    explorer(query, {
      fixed: { verb },
      own: [["", "Overview", (filter, chosen) => [sensesTable(own, filter, chosen), concordance(filter)]]],
    }),
  ];
}
