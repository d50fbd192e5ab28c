// What the lexicon knows of a frame besides its uses: FrameNet, its family, and what is near it.

import { address } from "../app/address.js";
import { askAll, pages, session } from "../app/session.js";
import { el } from "../parts/dom.js";
import { section } from "../parts/layout.js";
import { berkeleyLink, familyLink, frameLink, link, verbLink } from "../parts/links.js";
import { paged, pagesOf } from "../parts/paging.js";
import { term } from "../parts/terms.js";
import { breakable, figure, joined, percent } from "../parts/words.js";

export function berkeleyFact({ frame, known, framenet, framenet_url: url }) {
  if (!framenet) return null;
  const verdict = known
    ? framenet === frame
      ? [term("FrameNet"), " has it"]
      : ["In ", term("FrameNet")]
    : ["Nearest in ", term("FrameNet")];
  return [verdict, ": ", berkeleyLink(framenet, url)];
}

async function ranking(title, load, draw) {
  const list = el("ul.ranking");
  const item = (row) =>
    el(
      "li",
      draw(row).map((part, index) => el(index ? "span.count" : "span", part)),
    );
  const { footer, total } = await paged(list, { key: title, size: 6, load, draw: item });
  return total > 0 && section(term(title), list, footer);
}

async function family(frame) {
  const rows = await askAll("frames");
  const names = new Set(rows.map((row) => row.frame));
  const children = rows.filter((row) => row.families[0] === frame.frame).map((row) => frameLink(row.frame));
  if (!frame.families.length && !children.length && !frame.relations.length) return null;
  const named = (name, otherwise) => (names.has(name) ? frameLink(name) : otherwise(name));
  const line = (label, ...content) => el("li", el("span.muted", `${label}: `), content);
  return section(
    term("Family"),
    el(
      "ul.lines",
      frame.families.length > 0 &&
        line(
          "In",
          joined(
            frame.families.map((name) => named(name, familyLink)),
            " › ",
          ),
        ),
      children.length > 0 && line("Parent of", joined(children, ", ")),
      frame.relations.map(([kind, name]) =>
        line(kind.replaceAll("_", " "), { class: "detail" }, named(name, breakable)),
      ),
    ),
  );
}

async function substitutes(words) {
  const used = (await askAll("counts", { by: "verb", verb: words })).map((row) => row.value);
  return section(
    term("Substitutes"),
    el(
      "p",
      joined(
        words.map((word) => (used.includes(word) ? verbLink(word) : el("bdi", word))),
        ", ",
      ),
    ),
  );
}

export function aboutFrame(frame) {
  const gold = ({ value, uses }) => [
    link(address(["frame", frame.frame], { gold: value }), value ? breakable(value) : "no gold frame"),
    figure(uses),
  ];
  return el(
    "aside.about",
    { "aria-label": "About this frame" },
    ranking("Nearest frames", pagesOf(frame.neighbours), ([name]) => [frameLink(name)]),
    family(frame),
    el(
      "div.detail",
      ranking("Runners-up in FrameNet", pagesOf(frame.runners_up), ([name, chance, url]) => [
        berkeleyLink(name, url),
        percent(chance, 1),
      ]),
      frame.substitutes.length > 0 && substitutes(frame.substitutes),
    ),
    session.overview.has_gold &&
      ranking("Gold frames", pages("counts", { frame: frame.frame, by: "gold" }), gold),
  );
}
