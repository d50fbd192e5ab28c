// Documents' titles. Those that a page asks for together come in one request.

import { askAll } from "../app/session.js";
import { el } from "./dom.js";
import { shorten } from "./words.js";

const DOCUMENTS_AT_ONCE = 200;
let batch = null;

// A promise of the title, or else of the first words. It gives null where a report has neither.
export function findTitle(doc) {
  if (!batch || batch.docs.size === DOCUMENTS_AT_ONCE) {
    const docs = new Set();
    const rows = Promise.resolve().then(() => {
      batch = null;
      return askAll("titles", { doc: [...docs] });
    });
    batch = { docs, rows };
  }
  batch.docs.add(doc);
  return batch.rows.then((rows) => rows.find((row) => row.doc === doc)?.title ?? null);
}

export const titleOf = (doc, length = 110) =>
  findTitle(doc).then((title) => el("bdi", shorten(title ?? doc, length)));
