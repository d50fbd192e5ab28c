// A document with all its events marked. One of them can be opened, and then shows its arguments.

import { address, combine, here } from "../app/address.js";
import { ask, isWritable, session } from "../app/session.js";
import { actionsOn } from "../editing/actions.js";
import { editArguments } from "../editing/uses.js";
import { annotation } from "../parts/annotation.js";
import { concordance, useTags } from "../parts/concordance.js";
import { el } from "../parts/dom.js";
import { heading, section } from "../parts/layout.js";
import { heldNote } from "../parts/limit.js";
import { frameLink, link, verbLink } from "../parts/links.js";
import { argumentLayers, markUp, selectable } from "../parts/sentence.js";
import { term } from "../parts/terms.js";
import { titleOf } from "../parts/titles.js";
import { counted, figure, joined } from "../parts/words.js";

const SENTENCES_AT_ONCE = 200;

// A browser starts no selection on a link, so an event is no link for as long as the mouse is down.
const SELECTING = {
  onmousedown({ button, currentTarget: node }) {
    const href = node.getAttribute("href");
    if (button !== 0 || !href) return;
    node.removeAttribute("href");
    addEventListener("mouseup", () => node.setAttribute("href", href), { once: true });
  },
  onclick: (event) => getSelection().isCollapsed || event.preventDefault(),
};

function eventLayer(use, isOpen) {
  const href = here({ use: isOpen ? undefined : use.id, annotate: undefined });
  const draw = (text, isLast) =>
    link(
      href,
      { class: "event", "aria-current": isOpen && "true", "data-label": isLast && (use.frame ?? "no frame") },
      isWritable() && SELECTING,
      text,
    );
  return { spans: use.spans, draw };
}

function eventCard(use) {
  const facts = [
    frameLink(use.frame),
    verbLink(use.verb),
    ...useTags(use).map((tag) => term(tag)),
    use.confidence !== null && [term("confidence"), ` ${use.confidence.toFixed(2)}`],
    el("code.muted", { title: "The use’s id" }, use.id),
  ];
  const words = el("p", joined(facts.filter(Boolean), " · "));
  return el("div.event-card", words, actionsOn("use", use));
}

function drawSentence(sentence, number, query) {
  const { text, uses, confirmed } = sentence;
  if (isWritable() && query.get("annotate") === String(number))
    return annotation(sentence, link(here({ annotate: undefined }), { class: "button" }, "Close"));
  const open = uses.find((use) => use.id === query.get("use"));
  const phrases = open ? argumentLayers(open, isWritable() && ((one) => editArguments([open], one))) : [];
  const layers = [...phrases, ...uses.map((use) => eventLayer(use, use === open))];
  const line = el(
    "p.sentence",
    { dir: "auto", tabindex: isWritable() && -1 },
    markUp(Array.from(text), layers),
  );
  const annotate =
    isWritable() &&
    link(
      here({ annotate: number, use: undefined }),
      { "aria-label": `Annotate sentence ${number}` },
      confirmed ? "✓ Confirmed" : "Annotate",
    );
  const passage = el("div.passage", selectable(line, { text, uses, open }), annotate);
  return open ? el("div", { "data-arrive": open.id }, passage, eventCard(open)) : passage;
}

function aboutDocument({ doc, columns }) {
  const cell = ([name, value]) => [
    el("dt", el("bdi", name)),
    el("dd", link(address("documents", { [`col.${name}`]: value }), el("bdi", value))),
  ];
  const cells = Object.entries(columns).filter(([, value]) => value);
  return el(
    "aside.about",
    { "aria-label": "About this document" },
    cells.length > 0 && section("Columns", el("dl.columns", cells.map(cell))),
    session.overview.documents > 1 &&
      section("Compare", link(address("compare", { doc }), "Which frames mark it out")),
  );
}

// `first` is the number of the first sentence shown. Without it, the part with the open event is shown.
export async function documentView(query, doc = "", first = "") {
  const skipped = Math.floor((query.get("annotate") - 1) / SENTENCES_AT_ONCE) * SENTENCES_AT_ONCE;
  const start = first || skipped > 0 ? { offset: first || skipped } : { use: query.get("use") ?? undefined };
  const found = await ask("document", { doc, limit: SENTENCES_AT_ONCE }, start);
  const { sentences, offset, total, held = total } = found;
  const turn = (to, label) => link(address(["document", doc, to]), { class: "button small" }, label);
  const end = offset + sentences.length;
  const turning =
    sentences.length < held &&
    el(
      "div.more",
      offset > 0 && turn(Math.max(offset - SENTENCES_AT_ONCE, 0), "Earlier sentences"),
      end < held && turn(end, "Later sentences"),
      el("span.muted", `Sentences ${figure(offset + 1)} to ${figure(end)} of ${figure(held)}`),
    );
  const text = el(
    "section.document",
    { "aria-label": "Text" },
    heldNote(found, "sentences"),
    sentences.map((one, index) => [
      one.page !== null && one.page !== sentences[index - 1]?.page && el("p.page", `Page ${one.page}`),
      drawSentence(one, offset + index + 1, query),
    ]),
    turning,
  );
  return [
    heading({
      kind: "Document",
      title: await titleOf(doc),
      facts: [
        el("bdi", doc),
        counted(total, "sentence"),
        "Choose an event to see who and what takes part",
        isWritable() && "Select words to annotate them",
      ],
    }),
    el(
      "div.explorer",
      el("div.answers", text, concordance(combine({ doc }), { title: "Events", size: 20 })),
      aboutDocument(found),
    ),
  ];
}
