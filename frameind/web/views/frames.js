// The first page, with the map, and the other lists of frames.

import { address, filterOf, Moved } from "../app/address.js";
import { ask, askAll, hasText, isWritable, session } from "../app/session.js";
import { keyButton } from "../editing/actions.js";
import { addFrame } from "../editing/frames.js";
import { addedTag, isAdded } from "../parts/added.js";
import { definition } from "../parts/definition.js";
import { el } from "../parts/dom.js";
import { filterChips, flagsNote } from "../parts/filters.js";
import { bar, fold, heading, note, tabs } from "../parts/layout.js";
import { frameLink, kindOf, link, usesLink, verbLink } from "../parts/links.js";
import { frameMap } from "../parts/map.js";
import { table, usesColumn } from "../parts/table.js";
import { term } from "../parts/terms.js";
import { breakable, capital, counted, figure, listed, sum, tallied } from "../parts/words.js";
import { countFact } from "./explorer.js";

export const verbsOf = (row) =>
  listed(
    row.verbs.map(([verb]) => verb),
    row.verb_count,
  );

export const frameRecord = (row) => ({
  frame: row.frame,
  uses: row.uses,
  known: row.known,
  framenet: row.framenet,
  families: row.families.join(" < "),
  verb_count: row.verb_count,
  commonest_verbs: tallied(row.verbs),
  definition: row.definition,
  id: row.id,
  title: row.title,
  definition_source: row.definition_source,
  added_by_grow: isAdded({ frame: row.frame }),
});

function describeKind(row) {
  const near =
    row.framenet &&
    row.framenet !== row.frame &&
    el("span.muted", row.known ? " " : " near ", breakable(row.framenet));
  const kind = kindOf(row);
  return [kind && el(`span.tag.${kind}`, term(kind)), near];
}

function framesTable(title, rows, filter) {
  return table({
    title,
    rows,
    size: 60,
    stacks: true,
    columns: [
      { name: "Frame", cell: (row) => [frameLink(row.frame, filter), addedTag({ frame: row.frame })] },
      { name: "Verbs", kind: "wide", cell: (row) => [verbsOf(row), definition(row, "small")] },
      rows.some((row) => kindOf(row) || row.framenet) && { name: "FrameNet", cell: describeKind },
      usesColumn((row, first) => [
        bar(row.uses / first.uses),
        usesLink(row.uses, filter, { frame: row.frame }),
      ]),
    ].filter(Boolean),
    select: { kind: "frame", item: (row) => row.frame, label: (row) => row.frame },
    record: frameRecord,
  });
}

export const listFrames = async (filter) =>
  (await askAll("frames", filter)).filter((row) => row.frame !== null);

export function framesTop(page, title, ...facts) {
  const { frames, known, added } = session.overview;
  const entries = [
    ["", "All frames"],
    ...(known
      ? [
          ["known", `${figure(known)} known`],
          ["new", `${figure(frames - known)} new`],
        ]
      : []),
    ...(added.senses.length || added.frames.length ? [["added", "Added by grow"]] : []),
    ["families", "Families"],
  ];
  return [
    heading({
      title,
      facts,
      actions: isWritable() && el("div.actions", keyButton("Add a frame", "n", addFrame)),
    }),
    tabs(
      "Lists of frames",
      entries.map(([name, label]) => [address(name), label]),
      entries.findIndex(([name]) => name === page),
    ),
  ];
}

function leftOutNotice(totals) {
  const reasons = Object.entries(totals).sort((a, b) => b[1] - a[1]);
  const total = sum(reasons, ([, count]) => count);
  const summary =
    total === 1
      ? "1 file, row or passage of the input was not read"
      : `${figure(total)} files, rows or passages of the input were not read`;
  const line = ([reason, count]) => el("li", el("bdi", capital(reason)), ": ", el("b", figure(count)));
  const draw = () => [el("ul.lines", reasons.map(line)), note("The run’s left_out.csv lists each one.")];
  return total > 0 && el("div.left-out", fold("left out", summary, draw));
}

function describeWhole(rows) {
  const { frames, verbs, uses, unframed, documents } = session.overview;
  const used = rows.filter((row) => row.uses).length;
  return [
    counted(frames, "frame") + (used < frames ? ` (${figure(used)} in this text)` : ""),
    link(address("verbs"), counted(verbs, "verb")),
    link(address("uses"), counted(uses, "use")),
    unframed > 0 && link(address("unframed"), `${figure(unframed)} with no frame`),
    hasText() && link(address("documents"), counted(documents, "document")),
  ];
}

export async function overviewView(query) {
  const filter = filterOf(query);
  const [rows, { groups }] = await Promise.all([listFrames(filter), ask("map")]);
  const facts = filter.size
    ? [
        `${figure(rows.length)} of ${counted(session.overview.frames, "frame")}`,
        link(address("uses", filter), countFact(query)),
      ]
    : describeWhole(rows);
  return [
    framesTop("", "Frame lexicon", ...facts),
    note(
      "A ",
      term("frame"),
      " is a kind of event, and ",
      term("verbs"),
      " are the words that name it. Each mention of one is a ",
      term("use"),
      ". Open a frame to see its ",
      term("slots"),
      ": who did it, to what, where and when. Press a dotted word for its meaning.",
    ),
    leftOutNotice(session.overview.left_out),
    filterChips(filter),
    hasText() && flagsNote(filter),
    groups.length > 0 && frameMap(groups, rows, filter),
    framesTable("Frames", rows, filter),
  ];
}

export async function knownView() {
  const rows = (await listFrames()).filter((row) => row.known);
  return [
    framesTop("known", "Known frames", [term("FrameNet"), " or your own frames had them"]),
    framesTable("Known frames", rows),
  ];
}

export async function newView() {
  const rows = (await listFrames()).filter((row) => !row.known);
  return [
    framesTop("new", "New frames", [
      "Neither ",
      term("FrameNet"),
      " nor your own list had them. They were found in the text, or made by you",
    ]),
    framesTable("New frames", rows),
  ];
}

export async function addedView() {
  const { frames, senses } = session.overview.added;
  const rows = (await listFrames()).filter((row) => frames.includes(row.frame));
  return [
    framesTop("added", "Added by grow", "What entered the lexicon with text that was added later"),
    framesTable("Frames that it added", rows),
    table({
      title: "Verbs that it added to earlier frames",
      rows: senses.filter(([, frame]) => !frames.includes(frame)),
      columns: [
        { name: "Verb", cell: ([verb, frame]) => verbLink(verb, { frame }) },
        { name: "Frame", kind: "wide", cell: ([, frame]) => frameLink(frame) },
      ],
      select: {
        kind: "verb",
        item: ([verb, frame]) => ({ verb, frame }),
        label: ([verb, frame]) => `${verb} in ${frame}`,
      },
      record: ([verb, frame]) => ({ verb, frame }),
    }),
  ];
}

export async function familyView(query, name = "") {
  const rows = (await listFrames()).filter((row) => row.frame === name || row.families.includes(name));
  if (!rows.length) throw new Moved(address(["search", name]));
  const facts = [
    counted(rows.length, "frame"),
    link(address("uses", { frame: rows.map((row) => row.frame) }), "all their uses"),
    link(address("families"), "all families"),
  ];
  return [heading({ kind: "Family", title: breakable(name), facts }), framesTable("Frames", rows)];
}
