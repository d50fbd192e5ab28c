// The sentence that explains a frame or a slot, and whose it is.

import { el } from "./dom.js";

const SOURCES = {
  person: ["your definition", "A correction gave this sentence."],
  model: ["model-written", "A language model wrote this for frameind. It is not FrameNet’s own definition."],
  draft: ["draft", "It was put together from the words and slots in the text. Describe it to write your own."],
};

export function definition(row, tag = "p.definition") {
  if (!row.definition) return null;
  const [label, title] = SOURCES[row.definition_source];
  return el(tag, el("bdi", row.definition), " ", el("span.muted.source", { title }, `(${label})`));
}
