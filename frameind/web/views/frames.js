// The first page, with the map, and the other lists of frames.

import { address, Moved } from "../app/address.js";
import { ask, askAll, hasText, isWritable, session } from "../app/session.js";
import { keyButton } from "../editing/actions.js";
import { addFrame } from "../editing/frames.js";
import { el } from "../parts/dom.js";
import { bar, fold, heading, note, tabs } from "../parts/layout.js";
import { frameLink, kindOf, kindTag, link } from "../parts/links.js";
import { frameMap } from "../parts/map.js";
import { table, usesColumn } from "../parts/table.js";
import { breakable, capital, counted, figure, listed, sum, tallied } from "../parts/words.js";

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
});

function describeKind(row) {
  const near =
    row.framenet &&
    row.framenet !== row.frame &&
    el("span.muted", row.known ? " " : " near ", breakable(row.framenet));
  return [kindTag(row), near];
}

function framesTable(title, rows) {
  return table({
    title,
    rows,
    size: 60,
    stacks: true,
    columns: [
      { name: "Frame", cell: (row) => frameLink(row.frame) },
      { name: "Verbs", kind: "wide", cell: verbsOf },
      rows.some((row) => kindOf(row) || row.framenet) && { name: "FrameNet", cell: describeKind },
      usesColumn((row, first) => [bar(row.uses / first.uses), figure(row.uses)]),
    ].filter(Boolean),
    select: { kind: "frame", item: (row) => row.frame, label: (row) => row.frame },
    record: frameRecord,
  });
}

export const listFrames = async () => (await askAll("frames")).filter((row) => row.frame !== null);

export function framesTop(page, title, ...facts) {
  const { frames, known } = session.overview;
  const entries = [
    ["", "All frames"],
    ...(known
      ? [
          ["known", `${figure(known)} known`],
          ["new", `${figure(frames - known)} new`],
        ]
      : []),
    ["families", "Families"],
  ];
  return [
    heading({
      title,
      facts,
      actions: isWritable() && el("div.actions", keyButton("New frame", "n", addFrame)),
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

export async function overviewView() {
  const { frames, verbs, uses, unframed, documents, left_out: leftOut } = session.overview;
  const [rows, { groups }] = await Promise.all([listFrames(), ask("map")]);
  const used = rows.filter((row) => row.uses).length;
  return [
    framesTop(
      "",
      "Frame lexicon",
      counted(frames, "frame") + (used < frames ? ` (${figure(used)} in this text)` : ""),
      link(address("verbs"), counted(verbs, "verb")),
      link(address("uses"), counted(uses, "use")),
      unframed > 0 && link(address("unframed"), `${figure(unframed)} with no frame`),
      hasText() && link(address("documents"), counted(documents, "document")),
    ),
    leftOutNotice(leftOut),
    groups.length > 0 && frameMap(groups, rows),
    framesTable("Frames", rows),
  ];
}

export async function knownView() {
  const rows = (await listFrames()).filter((row) => row.known);
  return [
    framesTop("known", "Known frames", "FrameNet or your own frames had them"),
    framesTable("Known frames", rows),
  ];
}

export async function newView() {
  const rows = (await listFrames()).filter((row) => !row.known);
  return [
    framesTop("new", "New frames", "Induced from this text, or made by you"),
    framesTable("New frames", rows),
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
