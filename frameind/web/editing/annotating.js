// Annotating: the corrections that say which words are events and arguments.
//
// A `place` is a sentence's `text` with its `uses` and, if it shows one use's arguments, that `open` use.

import { wordsAt } from "../parts/sentence.js";
import { correct } from "./changes.js";
import { frameField, showForm, slotField } from "./form.js";

export const nameSpans = (spans) => `@${spans.map((span) => span.join("-")).join(",")}`;
export const nameSentence = ({ text, uses }) => uses[0]?.id ?? text;
export const nameEvent = (use) => ({ sentence: use.id, event: nameSpans(use.spans) });

async function addEvent(place, spans) {
  showForm({
    title: `Add the event “${wordsAt(place.text, spans)}”`,
    fields: [await frameField("Frame", {})],
    submit: "Add",
    isCounted: false,
    steps: (frame) => [{ add_event: nameSpans(spans), sentence: nameSentence(place), frame }],
  });
}

async function addArgument(use, spans) {
  showForm({
    title: `Add “${wordsAt(use.text, spans)}” to “${wordsAt(use.text, use.spans)}”`,
    fields: [await slotField(`Slot of ${use.frame}`, use.frame)],
    submit: "Add",
    isCounted: false,
    steps: (slot) => [{ add_argument: nameSpans(spans), ...nameEvent(use), slot }],
  });
}

function listEventActions(place, span, use) {
  if (!use) return [{ key: "e", label: "Add event", run: () => addEvent(place, [span]) }];
  const change = () =>
    use.frame === null
      ? addEvent(place, [span])
      : correct([{ add_event: nameSpans([span]), sentence: use.id, frame: use.frame }]);
  const words = wordsAt(place.text, use.spans);
  return [
    String(use.spans) !== String(span) && { key: "e", label: `Change the event “${words}”`, run: change },
    {
      key: "n",
      label: `“${words}” is no event`,
      run: () => correct([{ no_event: nameSpans(use.spans), sentence: use.id }]),
    },
  ];
}

function listArgumentActions(use, span, argument) {
  const [old, name] = [nameSpans(argument.spans), argument.slot ?? "the argument"];
  const change = { change_argument: old, ...nameEvent(use), words: nameSpans([span]) };
  return [
    old !== change.words && { key: "c", label: `Change ${name}`, run: () => correct([change]) },
    { key: "d", label: `Remove ${name}`, run: () => correct([{ remove_argument: old, ...nameEvent(use) }]) },
  ];
}

// What can be done with the words from `start` to `end`.
export function listWordActions(place, [start, end]) {
  const [span, { open, uses }] = [[start, end], place];
  const overlaps = ({ spans }) => spans.some(([from, to]) => from < end && start < to);
  const owners = (open ? [open] : uses.filter((use) => !overlaps(use))).filter((use) => use.frame !== null);
  const add = (use, index) => ({
    key: owners.length === 1 ? "a" : index < 9 && String(index + 1),
    label: owners.length === 1 ? "Add argument" : `Argument of “${wordsAt(use.text, use.spans)}”`,
    run: () => addArgument(use, [span]),
  });
  const argument = open?.arguments.find(overlaps);
  return [
    argument && listArgumentActions(open, span, argument),
    owners.map(add),
    listEventActions(place, span, uses.find(overlaps)),
  ]
    .flat()
    .filter(Boolean);
}
