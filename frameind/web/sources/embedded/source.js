// The source that answers from the data in report.html. Its answers are those that the server would give.

import { listUses, readDocument } from "./concordance.js";
import { listMarks, listTogether } from "./contrasts.js";
import { count, countAll } from "./counts.js";
import { unpack } from "./data.js";
import { listFillers, listGroups, listSlots } from "./fillers.js";
import { listFrames, readFrame, readOverview, readVerb } from "./frames.js";
import { search } from "./search.js";
import { listTitles } from "./titles.js";

const REVISION = "report";
const ANSWERS_KEPT = 30;

// Each takes the data and the query. A table's route gives all its `rows`, and may `finish` those that are asked for.
const ROUTES = {
  overview: readOverview,
  corrections: (data) => ({ rows: data.corrections, can_undo: false, can_redo: false, limit: Infinity }),
  map: (data) => ({ groups: data.map }),
  frame: readFrame,
  verb: readVerb,
  document: readDocument,
  frames: listFrames,
  counts: count,
  total: countAll,
  slots: listSlots,
  fillers: listFillers,
  groups: listGroups,
  uses: listUses,
  marks: listMarks,
  together: listTogether,
  search,
  titles: listTitles,
};

function cutPage({ rows, finish = (row) => row, limit = 50, ...rest }, query) {
  const start = Number(query.get("offset"));
  return {
    total: rows.length,
    ...rest,
    rows: rows.slice(start, start + Number(query.get("limit") ?? limit)).map(finish),
  };
}

export function embeddedSource(embedded) {
  const unpacked = unpack(embedded);
  const tables = new Map();

  async function get(route, asked = "") {
    const [data, query, whole] = [await unpacked, new URLSearchParams(asked), new URLSearchParams(asked)];
    for (const paging of ["offset", "limit"]) whole.delete(paging);
    const key = `${route}?${whole}`;
    const answer = tables.get(key) ?? ROUTES[route](data, query);
    if (answer.rows) tables.set(key, answer);
    if (tables.size > ANSWERS_KEPT) tables.delete(tables.keys().next().value);
    return { ...(answer.rows ? cutPage(answer, query) : answer), revision: REVISION };
  }

  return { live: false, get };
}
