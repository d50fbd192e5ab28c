// The review queue: one question at a time, answered with one key. An answer is a list of ordinary corrections.

import { address } from "../app/address.js";
import { ask, isWritable, session } from "../app/session.js";
import { keyButton, runAction } from "../editing/actions.js";
import { correct, showFailure } from "../editing/changes.js";
import { frameField, showForm } from "../editing/form.js";
import { findOffered, keepOffer, tickExamples } from "../editing/offers.js";
import { useSource } from "../parts/concordance.js";
import { button, el, fill } from "../parts/dom.js";
import { heading, note, tabs } from "../parts/layout.js";
import { frameLink, link, verbLink } from "../parts/links.js";
import { sentence } from "../parts/sentence.js";
import { counted, figure, joined, listed } from "../parts/words.js";
import { historyView } from "./history.js";
import { drawSentenceQueue } from "./sentences.js";

const ITEMS_AT_ONCE = 10;
const SENTENCES = { kind: "sentences", label: "Sentences to teach" };
const skipped = new Set();

async function findItem(kind) {
  for (let offset = 0; ; offset += ITEMS_AT_ONCE) {
    const queue = await ask("review", { kind, offset, limit: ITEMS_AT_ONCE });
    const item = queue.rows.find((row) => !skipped.has(row.id));
    if (item || offset + ITEMS_AT_ONCE >= queue.total) return { ...queue, item };
  }
}

// A move or a merge shows its pairs of slots first.
function answer(item, choice, steps, path) {
  function onWritten({ revision }) {
    keepOffer(path, revision);
    scrollTo(0, 0);
  }
  if (choice.frame === null || choice.frame === item.frame)
    return correct(steps, onWritten).catch(showFailure);
  showForm({ title: choice.label, submit: "Save", moves: true, steps: () => steps, onWritten });
}

function skip(item) {
  if (item.kind === "similar") keepOffer(null);
  else skipped.add(item.id);
  scrollTo(0, 0);
  session.redraw();
}

// An answer that has no evidence to show is a plain button.
const isCard = ({ key, verbs, examples }) => key === "y" || verbs.length + examples.length > 0;

function drawChoice(choice, onclick) {
  const hint = [
    choice.frame && !choice.in_lexicon && choice.known && "from FrameNet",
    listed(choice.verbs, undefined, 6),
  ];
  return el(
    "li",
    keyButton(choice.label, choice.key, onclick),
    el(
      "div",
      el("p.muted", joined(hint.filter(Boolean), " · ")),
      choice.examples.map((use) => sentence(use)),
    ),
  );
}

// A question about a verb or some uses can also be answered with a frame that it does not suggest.
function otherFrameButton(item) {
  const { steps } = item.choices[0];
  if (item.kind === "similar" || !steps.every((step) => step.move || step.move_use)) return null;
  async function run() {
    const fields = [await frameField("To the frame", { near: item.frame })];
    const path = item.choices.find((choice) => choice.offer)?.offer;
    showForm({
      title: "Move to another frame",
      fields,
      submit: "Move",
      moves: true,
      steps: (to) => steps.map((step) => ({ ...step, to })),
      onWritten: ({ revision }) => keepOffer(path, revision, fields[0].read()),
    });
  }
  return keyButton("Another frame", "m", () => runAction({ run }));
}

function filterUses({ kind, examples, frame, verb }) {
  if (kind === "uses" || (kind === "similar" && verb)) return { use: examples.map((use) => use.id) };
  if (kind === "similar") return { frame, verb: [...new Set(examples.map((use) => use.verb))] };
  return { frame: frame ?? undefined, verb: verb ?? undefined };
}

function drawItem(item) {
  const scope = el("p.scope", { role: "status" });
  const showCount = (uses) => fill(scope, "An answer touches ", el("b", counted(uses, "use")), ".");
  showCount(item.uses);
  const ticks = item.kind === "similar" ? tickExamples(item, showCount) : null;
  const choose = (choice) => () => {
    if (!ticks) return answer(item, choice, choice.steps, choice.offer);
    const steps = choice.steps.flatMap(ticks.narrow);
    // What was left out would only be offered again.
    return steps.length ? answer(item, choice, steps, ticks.isWhole() && choice.offer) : skip(item);
  };
  const facts = [
    item.frame && frameLink(item.frame),
    item.verb && verbLink(item.verb),
    link(address("uses", filterUses(item)), counted(item.uses, "use")),
  ];
  return el(
    "section.question",
    { "aria-label": "Question" },
    el(
      "div.asked",
      el("h2", item.question),
      item.reason && el("p.muted", item.reason),
      el("p.facts", joined(facts.filter(Boolean), " · ")),
      scope,
    ),
    el(
      "ul.evidence",
      item.examples.map((use, index) =>
        el("li", ticks?.boxes[index], sentence(use), el("small", useSource(use))),
      ),
    ),
    el(
      "ul.choices",
      { "aria-label": "Answers" },
      item.choices.filter(isCard).map((choice) => drawChoice(choice, choose(choice))),
      el(
        "li.others",
        item.choices.filter((one) => !isCard(one)).map((one) => keyButton(one.label, one.key, choose(one))),
        otherFrameButton(item),
        keyButton(ticks ? "No, leave them" : "Skip", "s", () => skip(item)),
      ),
    ),
  );
}

async function drawQuestionQueue(kind) {
  const [queue, offered] = await Promise.all([findItem(kind), findOffered()]);
  const item = offered ?? queue.item;
  const askAgain = () => {
    skipped.clear();
    session.redraw();
  };
  return {
    kinds: queue.kinds,
    facts: [counted(queue.total, "question"), "Those that would mend the most uses come first"],
    content: item
      ? drawItem(item)
      : note("Nothing is left to ask. ", queue.total > 0 && button("Ask the skipped ones again", askAgain)),
  };
}

export async function reviewView(query) {
  if (!isWritable()) return historyView();
  const kind = query.get("queue") || undefined;
  const queue = await (kind === SENTENCES.kind ? drawSentenceQueue(query) : drawQuestionQueue(kind));
  const asked = (queue.kinds ?? []).filter((one) => one.count || one.kind === kind);
  const kinds = [SENTENCES, { label: "All questions" }, ...asked];
  const entries = kinds.map((one) => [
    address("review", { queue: one.kind }),
    [one.label, "count" in one && [" ", el("span.badge", figure(one.count))]],
  ]);
  return [
    heading({ title: "Review", facts: queue.facts }),
    tabs(
      "Kinds of question",
      entries,
      kinds.findIndex((one) => one.kind === kind),
    ),
    queue.content,
  ];
}
