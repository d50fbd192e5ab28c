// A sentence to annotate: all its events at once, each with its arguments.

import { findActions, keyButton, runAction } from "../editing/actions.js";
import { nameSentence } from "../editing/annotating.js";
import { correct } from "../editing/changes.js";
import { editArguments } from "../editing/uses.js";
import { button, el } from "./dom.js";
import { frameLink } from "./links.js";
import { markUp, selectable, sentence, wordsAt } from "./sentence.js";

const EVENT_KEYS = ["m", "n"];

function drawEvent(use, uses) {
  const words = wordsAt(use.text, use.spans);
  const draw = (action) =>
    button(action.label, () => runAction(action, [use]), { "aria-label": `${action.label}: ${words}` });
  const line = sentence(use, { uses, onArgument: (one) => editArguments([use], one) });
  const actions = findActions("use", [use]).filter(({ key }) => EVENT_KEYS.includes(key));
  line.tabIndex = 0;
  return el("li", line, el("div.actions", frameLink(use.frame), actions.map(draw)));
}

// `more` are further controls, beside the one that confirms.
export function annotation({ text, uses, confirmed }, ...more) {
  const layers = uses.map(({ spans }) => ({ spans, draw: (words) => el("strong", words) }));
  const run = () => correct([{ confirm: nameSentence({ text, uses }) }]);
  const label = uses.length ? "Confirm: all is right, and nothing is missing" : "Confirm: it has no event";
  return el(
    "section.annotation",
    { "aria-label": "Annotation", "data-arrive": text },
    selectable(el("p.sentence", { dir: "auto", tabindex: 0 }, markUp(Array.from(text), layers)), {
      text,
      uses,
    }),
    el(
      "p.note",
      "Select words to add an event or an argument. In an event’s own line, you can change a span.",
    ),
    el(
      "ul.evidence",
      uses.map((use) => drawEvent(use, uses)),
    ),
    el(
      "div.buttons",
      confirmed ? el("b", "✓ Confirmed") : keyButton(label, "y", () => runAction({ run })),
      more,
    ),
  );
}
