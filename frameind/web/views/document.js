// A document with all its events marked. One of them can be opened, and then shows its arguments.

import { address, combine, here } from "../app/address.js";
import { ask, isWritable, session } from "../app/session.js";
import { actionsOn } from "../editing/actions.js";
import { editArguments } from "../editing/uses.js";
import { concordance, useTags } from "../parts/concordance.js";
import { el } from "../parts/dom.js";
import { heading, section } from "../parts/layout.js";
import { heldNote } from "../parts/limit.js";
import { frameLink, link, verbLink } from "../parts/links.js";
import { argumentLayers, markUp } from "../parts/sentence.js";
import { counted, figure, joined } from "../parts/words.js";

const SENTENCES_AT_ONCE = 200;

function eventLayer(use, isOpen) {
  const href = here({ use: isOpen ? undefined : use.id });
  const draw = (text, isLast) =>
    link(
      href,
      { class: "event", "aria-current": isOpen && "true", "data-label": isLast && (use.frame ?? "no frame") },
      text,
    );
  return { spans: use.spans, draw };
}

function eventCard(use) {
  const facts = [
    frameLink(use.frame),
    verbLink(use.verb),
    ...useTags(use),
    use.confidence !== null && `confidence ${use.confidence.toFixed(2)}`,
    el("code.muted", { title: "The use’s id" }, use.id),
  ];
  const words = el("p", joined(facts.filter(Boolean), " · "));
  return el("div.event-card", { "data-arrive": true }, words, actionsOn("use", use));
}

function drawSentence({ text, page, uses }, previous, openId) {
  const open = uses.find((use) => use.id === openId);
  const phrases = open ? argumentLayers(open, isWritable() && ((one) => editArguments([open], one))) : [];
  const layers = [...phrases, ...uses.map((use) => eventLayer(use, use === open))];
  return [
    page !== null && page !== previous?.page && el("p.page", `Page ${page}`),
    el("p.sentence", { dir: "auto" }, markUp(Array.from(text), layers)),
    open && eventCard(open),
  ];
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
  const start = first ? { offset: first } : { use: query.get("use") ?? undefined };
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
    sentences.map((one, index) => drawSentence(one, sentences[index - 1], query.get("use"))),
    turning,
  );
  return [
    heading({
      kind: "Document",
      title: doc,
      facts: [counted(total, "sentence"), "Choose an event to see its arguments"],
    }),
    el(
      "div.explorer",
      el("div.answers", text, concordance(combine({ doc }), { title: "Events", size: 20 })),
      aboutDocument(found),
    ),
  ];
}
