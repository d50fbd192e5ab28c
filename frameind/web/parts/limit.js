// What a report says where it lacks some of the text.

import { hasText, session } from "../app/session.js";
import { el } from "./dom.js";
import { note } from "./layout.js";
import { figure } from "./words.js";

const share = (held, total) => el("b", `${figure(held)} of ${figure(total)}`);
const serve = () => el("code", "frameind serve RUN");

export function heldNote({ held, total }, unit) {
  if (!(held < total)) return null;
  if (!hasText())
    return note(
      "This lexicon has examples for ",
      share(held, total),
      ` ${unit}. To read the rest, run `,
      serve(),
      " on its run.",
    );
  return note(
    "This report holds ",
    share(held, total),
    ` ${unit}. The counts cover them all. To read the rest, run `,
    serve(),
    ".",
  );
}

export function wordsNote() {
  const { held, uses } = session.overview;
  return (
    held < uses &&
    note(
      "Words in sentences are looked for only in the ",
      share(held, uses),
      " uses that this report holds. To search them all, run ",
      serve(),
      ".",
    )
  );
}
