// The scores against gold labels, and where frames and gold frames disagree.

import { ask, askAll, session } from "../app/session.js";
import { csvButton } from "../parts/csv.js";
import { el } from "../parts/dom.js";
import { fold, heading, note } from "../parts/layout.js";
import { frameLink, usesLink } from "../parts/links.js";
import { paged, pagesOf } from "../parts/paging.js";
import { sentence } from "../parts/sentence.js";
import { table } from "../parts/table.js";
import { term } from "../parts/terms.js";
import { breakable, capital, counted, figure, listed, sum } from "../parts/words.js";

const SCORES = {
  purity_f1: "Purity F1",
  bcubed_precision: "B³ precision",
  bcubed_recall: "B³ recall",
  bcubed_f1: "B³ F1",
};

function scoresTable(scores) {
  return table({
    title: "Scores",
    rows: Object.entries(scores).map(([task, figures]) => ({ task, ...figures })),
    stacks: true,
    columns: [
      { name: "Task", kind: "wide", cell: (row) => capital(row.task) },
      { name: "Clusters", kind: "number", cell: (row) => figure(row.clusters) },
      ...Object.entries(SCORES).map(([key, name]) => ({
        name,
        kind: "number",
        cell: (row) => row[key].toFixed(1),
      })),
    ],
    record: (row) =>
      Object.fromEntries(["task", "clusters", ...Object.keys(SCORES)].map((key) => [key, row[key]])),
  });
}

// The groups that are divided, by the B-cubed precision or recall that each costs.
function findDivided(pairs, key) {
  const groups = new Map();
  for (const pair of pairs)
    if (pair[key] !== null) groups.set(pair[key], [...(groups.get(pair[key]) ?? []), pair]);
  const describe = ([name, parts]) => {
    const uses = sum(parts, (part) => part.uses);
    return { name, parts, uses, cost: uses - sum(parts, (part) => part.uses ** 2) / uses };
  };
  return [...groups]
    .filter(([, parts]) => parts.length > 1)
    .map(describe)
    .sort((a, b) => b.cost - a.cost);
}

function drawCase({ frame, gold, uses }) {
  const example = ask("uses", { frame, gold, limit: 1 }).then(({ rows }) => rows.map((use) => sentence(use)));
  return el(
    "li",
    el(
      "p",
      frameLink(frame),
      el("span.muted", " · gold ", breakable(gold), " · uses: "),
      usesLink(uses, { frame, gold }),
    ),
    example,
  );
}

async function pagedList(list, key, rows, size, draw) {
  const { footer } = await paged(list, { key, size, load: pagesOf(rows), draw });
  return [list, footer];
}

function errors(title, explanation, groups, other) {
  const draw = ({ name, parts, uses }) => {
    const shares = listed(
      parts.map((part) => `${part[other] ?? "no frame"}\u00a0${part.uses}`),
      undefined,
      6,
    );
    const summary = el(
      "span",
      el("b", breakable(name)),
      el("span.muted", ` ${counted(uses, "use")}: ${shares}`),
    );
    return el(
      "li",
      fold(`${other} ${name}`, summary, () =>
        pagedList(el("ul.cases"), `cases ${other} ${name}`, parts, 6, drawCase),
      ),
    );
  };
  const download = csvButton(title, () => groups.flatMap((group) => group.parts));
  const top = el("div.top", el("h2", title, " ", el("span.count", figure(groups.length))), download);
  return (
    groups.length > 0 &&
    el("section.table", top, note(explanation), pagedList(el("ul.errors"), title, groups, 25, draw))
  );
}

export async function scoresView() {
  const { scores, has_gold: hasGold, exported } = session.overview;
  if (!scores) return heading({ title: "Scores", facts: ["The input has no gold labels to score against"] });
  const counts = hasGold ? await askAll("counts", { by: "frame", split: "gold" }) : [];
  const pairs = counts
    .filter((row) => row.split !== null)
    .map((row) => ({ frame: row.value, gold: row.split, uses: row.uses }));
  return [
    heading({
      title: "Scores",
      facts: [["Against the ", term("gold labels"), " of the input, from 0 to 100"]],
    }),
    !exported && note("The scores are those of the last export. Press Export to bring them up to date."),
    scoresTable(scores),
    note(
      term("B³ F1", "B³ (B-cubed) F1"),
      " is the usual score. It is high when uses with one gold label share a group, and no others do.",
    ),
    errors(
      "Frames that mix gold frames",
      "Each holds uses of several gold frames. Those that lower the score most come first.",
      findDivided(pairs, "frame"),
      "gold",
    ),
    errors(
      "Gold frames that are scattered",
      "Each is spread over several frames. Those that lower the score most come first.",
      findDivided(pairs, "gold"),
      "frame",
    ),
  ];
}
