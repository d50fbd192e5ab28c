// The mark of what `frameind grow` added to a lexicon.

import { session } from "../app/session.js";
import { el } from "./dom.js";

export const isAdded = ({ verb, frame }) => {
  const { frames, verbs, senses } = session.overview.added;
  if (verb === undefined) return frames.includes(frame);
  return frame === undefined ? verbs.includes(verb) : senses.some(([v, f]) => v === verb && f === frame);
};

// For a `frame`, a `verb`, or a verb in a frame.
export const addedTag = (thing) => isAdded(thing) && [" ", el("span.tag.added", "added by grow")];
