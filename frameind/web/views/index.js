// The views by the first part of their addresses. A view gets the query, and then the address's other parts.

import { compareView } from "./compare.js";
import { documentView } from "./document.js";
import { documentsView } from "./documents.js";
import { familiesView } from "./families.js";
import { frameView } from "./frame.js";
import { addedView, familyView, knownView, newView, overviewView } from "./frames.js";
import { historyView } from "./history.js";
import { reviewView } from "./review.js";
import { scoresView } from "./scores.js";
import { searchView } from "./search.js";
import { slotView } from "./slot.js";
import { tableView } from "./table.js";
import { teachView } from "./teach.js";
import { fillerView, unframedView, usesView } from "./uses.js";
import { verbsView, verbView } from "./verbs.js";

// Each with the section of the navigation that it lies in.
const VIEWS = new Map([
  ["known", [knownView, ""]],
  ["new", [newView, ""]],
  ["added", [addedView, ""]],
  ["families", [familiesView, ""]],
  ["family", [familyView, ""]],
  ["frame", [frameView, ""]],
  ["slot", [slotView, ""]],
  ["verbs", [verbsView, "verbs"]],
  ["verb", [verbView, "verbs"]],
  ["uses", [usesView, "uses"]],
  ["filler", [fillerView, "uses"]],
  ["unframed", [unframedView, "uses"]],
  ["documents", [documentsView, "documents"]],
  ["document", [documentView, "documents"]],
  ["table", [tableView, "table"]],
  ["compare", [compareView, "compare"]],
  ["review", [reviewView, "review"]],
  ["scores", [scoresView, "scores"]],
  ["history", [historyView, null]],
  ["teach", [teachView, null]],
  ["search", [searchView, null]],
]);

const find = (page) => VIEWS.get(page) ?? [overviewView, ""];

export const findView = (page) => find(page)[0];
export const findSection = (page) => find(page)[1];
