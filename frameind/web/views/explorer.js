// The questions that can be asked of any set of uses, as tabs beside a panel of filters.

import { combine, filterOf, here, keep } from "../app/address.js";
import { ask, hasText } from "../app/session.js";
import { fieldButton } from "../editing/table.js";
import { el } from "../parts/dom.js";
import { facets } from "../parts/facets.js";
import { filterChips, flagsNote } from "../parts/filters.js";
import { tabs } from "../parts/layout.js";
import { rangeNotes } from "../parts/ranges.js";
import { counted, figure } from "../parts/words.js";
import { togetherTab } from "./compare.js";
import { countsTab, valuesSection } from "./counts.js";
import { documentsTable } from "./documents.js";

// For a heading: how many of the page's uses pass its filter, and in how many documents.
export async function countFact(query, fixed = {}) {
  const [whole, own] = await Promise.all([ask("total", fixed), ask("total", filterOf(query), fixed)]);
  const part = own.uses < whole.uses ? `${figure(own.uses)} of ` : "";
  return (
    part +
    counted(whole.uses, "use") +
    (own.documents ? `${part && ","} in ${counted(own.documents, "document")}` : "")
  );
}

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
      el(
        "div.answers",
        filterChips(chosen),
        fieldButton(filter),
        hasText() && flagsNote(filter),
        rangeNotes(filter),
        current === 0 && (filter.has("slot") || filter.has("measure")) && valuesSection(filter, query),
        all[current][2](filter, chosen),
      ),
      about,
    ),
  ];
}
