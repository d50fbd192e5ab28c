// What all views share: the source of their data, and the state of the lexicon that the page shows.
//
// A source has `get(route, query)`. A live one, the server, also has `post` and `downloadAddress`.

import { combine } from "./address.js";

const ROWS_PER_REQUEST = 5000;

export const session = {
  source: null,
  overview: null,
  corrections: null,
  revision: null,
  changing: false,
  redraw: async () => {},
  onStale: () => {},
};

export const isWritable = () => session.overview.writable;
// A lexicon without its run has counts and examples, but no documents.
export const hasText = () => session.overview.documents > 0;
export const findColumn = (name) => session.overview.columns.find((column) => column.name === name);

export async function ask(route, ...parts) {
  const { revision } = session;
  const answer = await session.source.get(route, combine(...parts));
  if (answer.revision !== revision && revision === session.revision && !session.changing) session.onStale();
  return answer;
}

// A function that loads a table's rows a part at a time.
export function pages(route, ...parts) {
  return (offset, limit) => ask(route, ...parts, { offset, limit });
}

export async function loadAll(load, size = ROWS_PER_REQUEST) {
  const rows = [];
  for (;;) {
    const part = await load(rows.length, size);
    rows.push(...part.rows);
    if (!part.rows.length || rows.length >= (part.held ?? part.total)) return rows;
  }
}

export const askAll = (route, ...parts) => loadAll(pages(route, ...parts));

// Takes up the lexicon's present state. Says whether something else has changed it.
export async function catchUp() {
  const corrections = { erased: [], ...(await session.source.get("corrections")) };
  if (session.overview?.revision !== corrections.revision)
    session.overview = await session.source.get("overview");
  const isForeign =
    session.revision !== null && session.revision !== corrections.revision && !session.changing;
  Object.assign(session, { corrections, revision: corrections.revision });
  return isForeign;
}
