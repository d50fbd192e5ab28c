// The search box. Results follow the typing, and Enter opens the likeliest one.

import { el } from "../parts/dom.js";
import { resultAddress } from "../views/search.js";
import { address, go, readAddress } from "./address.js";
import { warn } from "./notices.js";
import { ask } from "./session.js";

const PAUSE_MS = 120;
let timer;

const resultsAddress = (typed) => (typed.trim() ? address(["search", typed]) : "#/");

function showResults() {
  if (readAddress().page === "search") location.replace(resultsAddress(searchBox.value));
  else go(resultsAddress(searchBox.value));
}

function followTyping() {
  clearTimeout(timer);
  timer = setTimeout(showResults, PAUSE_MS);
}

async function openBest(event) {
  event.preventDefault();
  clearTimeout(timer);
  const typed = searchBox.value;
  if (!typed.trim()) return;
  try {
    const [best] = (await ask("search", { q: typed, limit: 1 })).rows;
    if (typed !== searchBox.value) return;
    if (!best) return showResults();
    // Back then leads to the results for all that was typed, however far they had followed the typing.
    if (readAddress().page === "search") history.replaceState(history.state, "", resultsAddress(typed));
    else history.pushState(null, "", resultsAddress(typed));
    searchBox.blur();
    go(resultAddress(best));
  } catch (error) {
    warn(error.message);
  }
}

export const searchBox = el("input", {
  type: "search",
  dir: "auto",
  "aria-label": "Search",
  "aria-keyshortcuts": "/",
  placeholder: "Search words, frames, documents",
  autocomplete: "off",
  spellcheck: "false",
  oninput: followTyping,
});

export const searchForm = el(
  "form.search",
  { role: "search", onsubmit: openBest },
  searchBox,
  el("kbd", { "aria-hidden": "true" }, "/"),
);

export function updateSearchBox() {
  const { page, names } = readAddress();
  if (document.activeElement !== searchBox) searchBox.value = page === "search" ? (names[0] ?? "") : "";
}
