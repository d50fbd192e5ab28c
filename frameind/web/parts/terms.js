// The field's terms, each explained where it stands, and the switch for the details that only a linguist needs.

import { button, el, fill } from "./dom.js";

const CORE = "Core slots are those that make the event what it is, such as the buyer of a purchase.";
const BCUBED = "B-cubed (B³) checks, for each use, the others that were put with it.";

// Each has its names, the usual one first, and what it means.
export const TERMS = [
  [["frame"], "A kind of event, with the words that name it. “Buy” and “purchase” share a frame."],
  [["known frame", "known"], "A frame that FrameNet, or your own list, had before this text was read."],
  [
    ["new frame", "new"],
    "A frame that is not a known one. It was found by grouping similar uses, or you made it.",
  ],
  [["added by grow"], "It entered the lexicon when “frameind grow” added more text. It may be known or new."],
  [["FrameNet"], "A public dictionary of some 1,200 frames of English, written by linguists at Berkeley."],
  [["family", "families"], "A group of related frames."],
  [["lexicon"], "All the frames of a text, with their verbs and slots."],
  [["verb"], "A word that names an event, in its dictionary form. Nouns such as “purchase” count too."],
  [["use"], "One mention of an event in the text. A document may mention the same event several times."],
  [["sense"], "One meaning of a verb: its uses in one frame."],
  [
    ["slot"],
    "A part that something plays in an event, such as the buyer, the goods or the time of a purchase.",
  ],
  [
    ["filler", "head word", "groups of fillers"],
    "The words that stand in a slot. Lists show the main word: “car” for “an old red car”.",
  ],
  [["negated"], "The text says that it did not happen: “she did not pay”."],
  [["hypothetical"], "The text does not say that it happened: “she may pay”, “if she pays”."],
  [["confidence"], "How sure the choice of the frame is, from 0 to 1."],
  [["core"], CORE],
  [["core-unexpressed"], "A core slot that the frame’s narrower kinds need not have."],
  [["peripheral"], `A slot that most events could have, such as a time, a place or a manner. ${CORE}`],
  [
    ["extra-thematic"],
    "A slot that sets the event beside another, such as its reason or how often it recurs.",
  ],
  [["role"], "Like a slot, but shared by all frames. The buyer and the cook are both agents."],
  [
    ["expressed as", "realisation"],
    "Where the filler stands in its sentence: as the subject, as the object, or after a word such as “from”.",
  ],
  [["subject"], "Who or what does it: “she” in “she paid the bill”, and in “it was paid by her”."],
  [["object"], "Who or what it is done to: “the bill” in “she paid the bill”, and in “the bill was paid”."],
  [
    ["oblique", "bare phrase"],
    "A phrase that is neither subject nor object, and has no preposition: “three miles” in “we walked three miles”.",
  ],
  [["substitute"], "A word that could stand in the verb’s place."],
  [["nearest frames"], "The frames whose uses are most like this one’s."],
  [["runners-up in FrameNet"], "Other frames of FrameNet that may fit, each with how likely it is."],
  [["ratio"], "The share in this group, divided by the share in the other. 2 means twice as common."],
  [["G²"], "How strong the evidence of a difference is. Below 3.84, it may well be chance."],
  [["gold frame", "gold label"], "A label that came with the input, and is taken to be right."],
  [["cluster"], "A group that the run made: a frame, a slot or a role."],
  [["B³ precision"], `${BCUBED} Precision is the share of them that have its gold label.`],
  [["B³ recall"], `${BCUBED} Recall is the share of the uses with its gold label that are among them.`],
  [["B³ F1"], `${BCUBED} F1 is 100 if just those with its gold label are there, and lower for each mistake.`],
  [["purity F1"], "It is 100 if each group has one gold label, and each gold label one group."],
];

const MEANINGS = new Map(
  TERMS.flatMap(([names, meaning]) => names.map((name) => [name.toLowerCase(), meaning])),
);
const MARGIN = 8;

export const explanation = el("div.explanation", { role: "status" });
let opened = null;

// Says whether one was open.
export function closeExplanation() {
  const was = opened;
  opened?.setAttribute("aria-expanded", "false");
  opened = null;
  fill(explanation);
  return Boolean(was);
}

function toggleExplanation(node, meaning) {
  const wasOpen = opened === node;
  closeExplanation();
  if (wasOpen) return;
  (opened = node).setAttribute("aria-expanded", "true");
  node.focus(); // Safari gives a button no focus, and so would never say that it lost it.
  const { left, bottom } = node.getBoundingClientRect();
  const room = document.documentElement.clientWidth - fill(explanation, meaning).offsetWidth - MARGIN;
  explanation.style.left = `${Math.max(MARGIN, Math.min(left, room))}px`;
  explanation.style.top = `${bottom + scrollY + MARGIN}px`;
}

const findMeaning = (name) =>
  MEANINGS.get(name.toLowerCase()) ?? MEANINGS.get(name.toLowerCase().replace(/s$/, ""));
export const isTerm = (name) => typeof name === "string" && Boolean(findMeaning(name));

// A term that explains itself when it is pressed. Anything that is no term is given back as it is.
export function term(name, label = name) {
  if (!isTerm(name)) return label;
  return button(label, ({ currentTarget }) => toggleExplanation(currentTarget, findMeaning(name)), {
    class: "term",
    "aria-label": `${name}, explain`,
    "aria-expanded": "false",
    onblur: ({ currentTarget }) => opened === currentTarget && closeExplanation(),
  });
}

// It shows or hides everything of the class `detail`, on all pages.
export function detailsButton() {
  const { classList } = document.body;
  const toggle = ({ currentTarget }) =>
    currentTarget.setAttribute("aria-pressed", classList.toggle("detailed"));
  return button("Linguistic details", toggle, {
    class: "small",
    "aria-pressed": String(classList.contains("detailed")),
  });
}
