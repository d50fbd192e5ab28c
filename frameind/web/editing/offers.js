// After an answer in the review: the similar uses or verbs that it probably settles too.

import { ask, session } from "../app/session.js";
import { el } from "../parts/dom.js";
import { sum } from "../parts/words.js";

// It holds only for the revision that the answer made, so undoing the answer withdraws it.
let offer = null;

// `path` is an answer's own offer, if it has one. `to` replaces the frame that it names.
export function keepOffer(path, revision, to) {
  const [route, query] = path ? path.replace("/api/", "").split("?") : [];
  offer = path ? { route, parts: [new URLSearchParams(query), to && { to }], revision } : null;
}

export async function findOffered() {
  return offer?.revision === session.revision ? (await ask(offer.route, ...offer.parts)).item : null;
}

// A box for each example of an offer, and `narrow`, which keeps of its steps what is ticked.
// Where it is about whole verbs, a verb's examples are ticked together.
// `onCount` is told how many uses are ticked.
export function tickExamples({ examples, choices, uses, verbs }, onCount) {
  const isOfUses = choices[0].steps.some((step) => step.move_use || step.drop_use);
  const nameOf = (use) => (isOfUses ? use.id : use.verb);
  const left = new Set();
  const boxes = examples.map((use) => {
    const label = isOfUses ? `Include “${use.text.slice(0, 60)}”` : `Include all uses of “${use.verb}”`;
    function onchange({ target }) {
      left[target.checked ? "delete" : "add"](nameOf(use));
      boxes.forEach((box, index) => (box.checked = !left.has(nameOf(examples[index]))));
      onCount(uses - sum([...left], (name) => (isOfUses ? 1 : verbs[name])));
    }
    return el("input", { type: "checkbox", checked: true, "aria-label": label, onchange });
  });

  function narrow(step) {
    if (!isOfUses) return left.has([step.move ?? step.drop_verb].flat()[0]) ? [] : [step];
    const key = step.move_use ? "move_use" : "drop_use";
    const kept = step[key].filter((id) => !left.has(id));
    return kept.length ? [{ ...step, [key]: kept }] : [];
  }

  return { boxes, narrow, isWhole: () => !left.size };
}
