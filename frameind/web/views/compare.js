// What marks out a group of documents, from the rest or from another group. Columns choose a group, or a filter does.

import { address, combine, filterOf, GROUP_KEY, here, keep, keysOf } from "../app/address.js";
import { ask, askAll, session } from "../app/session.js";
import { columnOf } from "../parts/axes.js";
import { el } from "../parts/dom.js";
import { columnFacets, filterPanel } from "../parts/facets.js";
import { describeFilter, filterChips, flagsNote, nameKey, nameValue } from "../parts/filters.js";
import { bar, fold, heading, note, option, section } from "../parts/layout.js";
import { frameLink, link, tally } from "../parts/links.js";
import { rangeNotes } from "../parts/ranges.js";
import { table } from "../parts/table.js";
import { counted, figure, percent } from "../parts/words.js";

const COMPARED = ["frame", "verb", "filler"];
const VALUES_OFFERED = 50;
// G² passes this by chance once in twenty times.
const NOTABLE = 3.84;
const RATIOS = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });

function nameRatio(ratio) {
  if (ratio === null) return "only here";
  return `${ratio < 100 ? RATIOS.format(ratio) : figure(Math.round(ratio))}×`;
}

function weigh(score) {
  const shown = Math.abs(score).toFixed(2);
  return el(Number(shown) < NOTABLE ? "span.muted" : "b", shown);
}

// by:      what the rows are
// filters: those of the uses that are counted in the group, and in the other documents
// names:   the headings of these two
function contrastTable(title, rows, { by, filters, names }, above) {
  const shareOf = (row) => Math.max(row.documents / row.of, row.rest / (row.rest_of || 1));
  const most = rows.reduce((best, row) => Math.max(best, shareOf(row)), 0);
  const open = (row, filter, more) =>
    by === "frame"
      ? address(["frame", row.frame], filter, { frame: undefined }, more)
      : address("uses", filter, { [by]: row[by] }, more);
  const share = (row, part, whole, filter) => [
    bar(part / whole / most),
    `${percent(part, whole)} (`,
    part > 0 ? link(open(row, filter, { tab: "documents" }), figure(part)) : "0",
    ")",
  ];
  const name = (row) => {
    const filter = filters[row.documents > 0 ? 0 : 1];
    return by === "frame"
      ? frameLink(row.frame, filter, { frame: undefined })
      : link(open(row, filter), el("bdi", row[by]));
  };
  return table({
    title,
    rows,
    size: 25,
    stacks: true,
    columns: [
      { name: nameKey(by), kind: "wide", cell: name },
      {
        name: el("bdi", names[0]),
        kind: "number share",
        cell: (row) => share(row, row.documents, row.of, filters[0]),
      },
      {
        name: el("bdi", names[1]),
        kind: "number share other",
        cell: (row) => share(row, row.rest, row.rest_of, filters[1]),
      },
      { name: "Ratio", kind: "number", cell: (row) => nameRatio(row.ratio) },
      { name: "G²", kind: "number", cell: (row) => weigh(row.score) },
    ],
    above: () => above,
    record: (row) => row,
  });
}

function contrasts(title, rows, { by = "frame", filters, names = ["These documents", "The rest"] }) {
  if (!rows.length || !rows[0].of) return note(`No document with another ${by} passes this filter.`);
  const { of, rest_of: restOf } = rows[0];
  if (!restOf) return note("There is no other document to compare them with.");
  const explanation = note(
    `How many of these ${counted(of, "document")} have each ${by}, and how many of the other ${figure(restOf)}. `,
    filters[1].has("outside") &&
      of + restOf < session.overview.documents &&
      "Documents without any use are not counted. ",
    `G² weighs the evidence: below ${NOTABLE}, the difference may well be chance.`,
  );
  const [commoner, rarer] = [true, false].map((wanted) => rows.filter((row) => row.score >= 0 === wanted));
  return [
    contrastTable(title, commoner, { by, filters, names }, explanation),
    rarer.length > 0 &&
      fold("rarer", `${counted(rarer.length, by)} that they have less often`, () =>
        contrastTable(`Rarer ${by}s`, rarer.toReversed(), { by, filters, names }),
      ),
  ];
}

export async function togetherTab(filter) {
  const filters = ["among", "outside"].map((key) => combine({ [key]: String(filter) }));
  return contrasts("Frames in the same documents", await askAll("together", filter), { filters });
}

function suggestions() {
  const suggest = async ({ name }) => {
    const key = `col.${name}`;
    const { rows, total } = await ask("counts", { by: key, in: "documents", limit: 20 });
    const values = rows.map((row) =>
      tally(here({ [key]: row.value }), nameValue(key, row.value), row.documents),
    );
    return section(
      name,
      el(
        "p.tallies.lead",
        values,
        total > rows.length && el("span.muted", `+${figure(total - rows.length)} more in the filter`),
      ),
    );
  };
  const columns = session.overview.columns.filter(
    ({ kind, values }) =>
      (kind === "text" && values < session.overview.documents) ||
      (kind === "number" && values <= VALUES_OFFERED),
  );
  return [
    note("Choose a group of documents by a value here, or by any columns in the filter."),
    columns.slice(0, 6).map(suggest),
  ];
}

// Another value of the group's column is chosen here. Any other second group is first chosen in the filter.
async function againstMenu(group, against) {
  const key = keysOf(group).find(columnOf);
  const { rows = [] } = key ? await ask("counts", { by: key, in: "documents", limit: VALUES_OFFERED }) : {};
  const others = rows.filter(({ value }) => !group.getAll(key).includes(value ?? ""));
  const filters = new Set([
    "",
    against,
    ...others.map(({ value }) => String(combine(group, { [key]: value }))),
  ]);
  const offer = (text) => [text, describeFilter(new URLSearchParams(text)) || "the other documents"];
  const emptied = Object.fromEntries(keysOf(group).map((own) => [own, undefined]));
  return [
    option("Against", "against", [...filters].map(offer), against),
    link(here({ ...emptied, against: String(group) }), "Keep as the second group"),
  ];
}

async function sharedNote(group, against) {
  const { documents } = await ask("total", { among: [String(group), against] });
  return (
    documents > 0 && note(`The groups share ${counted(documents, "document")}, which G² does not allow for.`)
  );
}

async function marks(filter, group, against, by) {
  const uses = keep(filter, (key) => !GROUP_KEY.test(key));
  const second = against
    ? new URLSearchParams(against)
    : { outside: [...uses.getAll("outside"), String(group)] };
  const names = against ? [group, second].map(describeFilter) : undefined;
  const rows = await askAll("marks", filter, { against: against || undefined, by });
  const filters = [filter, combine(uses, second)];
  return contrasts(`${nameKey(by)}s that mark them out`, rows, { by, filters, names });
}

export function compareView(query) {
  const [filter, { live }] = [filterOf(query), session.source];
  const group = keep(filter, (key) => GROUP_KEY.test(key));
  const against = (live && query.get("against")) || "";
  const by = live && COMPARED.includes(query.get("by")) ? query.get("by") : "frame";
  const second = describeFilter(new URLSearchParams(against)) || "the other documents";
  const choices = COMPARED.map((key) => [key, `${key}s`]);
  const answer = () => [
    live && el("div.controls", option("Compare", "by", choices, by), againstMenu(group, against)),
    flagsNote(filter),
    against && sharedNote(group, against),
    marks(filter, group, against, by),
  ];
  return [
    heading({
      title: "Compare",
      facts: [`${describeFilter(group) || "A group of documents"}, against ${second}`],
    }),
    el(
      "div.explorer",
      filterPanel(columnFacets(filter, "documents")),
      el(
        "div.answers",
        filterChips(filter),
        rangeNotes(filter, !against && "They count among the rest."),
        group.size ? answer() : suggestions(),
      ),
    ),
  ];
}
