// The tree of frame families. A family may itself be a frame.

import { address } from "../app/address.js";
import { addedTag } from "../parts/added.js";
import { csvButton } from "../parts/csv.js";
import { el } from "../parts/dom.js";
import { fold, note } from "../parts/layout.js";
import { frameLink, kindTag, link, usesLink } from "../parts/links.js";
import { paged, pagesOf } from "../parts/paging.js";
import { breakable, counted, figure, listed } from "../parts/words.js";
import { frameRecord, framesTop, listFrames, verbsOf } from "./frames.js";

const makeNode = (name) => ({ name, row: null, children: new Map(), frames: [], uses: 0 });
const largestFirst = (nodes) => [...nodes].sort((a, b) => b.uses - a.uses);

function buildTree(rows) {
  const root = makeNode(null);
  for (const row of rows) {
    let node = root;
    for (const name of [row.frame, ...row.families].reverse()) {
      if (!node.children.has(name)) node.children.set(name, makeNode(name));
      node = node.children.get(name);
      node.frames.push(row.frame);
      node.uses += row.uses;
    }
    node.row = row;
  }
  return root;
}

const leaf = (row) =>
  el(
    "div.leaf",
    el(
      "span",
      frameLink(row.frame),
      " ",
      kindTag(row),
      addedTag({ frame: row.frame }),
      " ",
      el("span.muted", verbsOf(row)),
    ),
    el("span.count", usesLink(row.uses, { frame: row.frame })),
  );

async function branches(key, nodes, open) {
  const list = el("ul.tree");
  const draw = (node) => el("li", node.children.size ? family(node, open) : leaf(node.row));
  const { footer } = await paged(list, {
    key: `family ${key}`,
    size: 60,
    load: pagesOf(largestFirst(nodes)),
    draw,
  });
  return [list, footer];
}

function family(node, open) {
  const members = `${counted(node.frames.length, "frame")}: ${listed(node.frames, undefined, 4)}`;
  const summary = [
    el("span", el("b", breakable(node.name)), " ", el("span.muted.members", members)),
    el("span.count", figure(node.uses)),
  ];
  const draw = () => [
    node.row && leaf(node.row),
    branches(node.name, node.children.values(), true),
    !open && el("p.whole", link(address(["family", node.name]), `All of ${node.name} as a table`)),
  ];
  return fold(`family ${node.name}`, summary, draw, { open });
}

export async function familiesView() {
  const rows = await listFrames();
  const tops = [...buildTree(rows).children.values()];
  const [families, alone] = [true, false].map((wanted) =>
    tops.filter((node) => node.children.size > 0 === wanted),
  );
  const top = (title, count, ...more) =>
    el("div.top", el("h2", title, " ", el("span.count", figure(count))), more);
  return [
    framesTop(
      "families",
      "Families",
      "Related frames, from the broadest groups down. The numbers on the right are uses",
    ),
    el(
      "section.table",
      top(
        "Families",
        families.length,
        csvButton("Families", () => rows.map(frameRecord)),
      ),
      families.length ? branches("", families, false) : note("No frame has a parent yet."),
    ),
    alone.length > 0 &&
      el("section.table", top("In no family", alone.length), branches(" alone", alone, false)),
  ];
}
