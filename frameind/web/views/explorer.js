// The questions that can be asked of any set of uses, as tabs beside a panel of filters.

import { combine, filterOf, here, keep } from "../app/address.js";
import { hasText } from "../app/session.js";
import { el } from "../parts/dom.js";
import { facets } from "../parts/facets.js";
import { filterChips } from "../parts/filters.js";
import { tabs } from "../parts/layout.js";
import { rangeNotes } from "../parts/ranges.js";
import { togetherTab } from "./compare.js";
import { countsTab } from "./counts.js";
import { documentsTable } from "./documents.js";

// fixed: the keys of the filter that the page is about
// own:   its own tabs, which come first. Each is a name for the address, a label, and a function of the filter
// slots: those of its frame, if it has one
export function explorer(query, { fixed = {}, own, slots, about }) {
  const chosen = keep(filterOf(query), (key) => !(key in fixed));
  const filter = combine(chosen, fixed);
  const shared = [
    ["counts", "Count", () => countsTab(filter, query)],
    filter.size > 0 && ["together", "Occurs with", () => togetherTab(filter)],
    ["documents", "Documents", () => documentsTable(filter)],
  ];
  const all = [...own, ...(hasText() ? shared.filter(Boolean) : [])];
  const current = Math.max(
    0,
    all.findIndex(([name]) => name === query.get("tab")),
  );
  const entries = all.map(([name, label]) => [here({ tab: name || undefined }), label]);
  return [
    all.length > 1 && tabs("Questions", entries, current),
    el(
      "div.explorer",
      facets(filter, fixed, slots),
      el("div.answers", filterChips(chosen), rangeNotes(filter), all[current][2](filter, chosen)),
      about,
    ),
  ];
}
