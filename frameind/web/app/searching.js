// The search box. Results follow the typing, and Enter opens the best one.

import { el } from "../parts/dom.js";
import { resultAddress } from "../views/search.js";
import { address, go, readAddress } from "./address.js";
import { warn } from "./notices.js";
import { ask } from "./session.js";

const PAUSE_MS = 120;
let timer;

function showResults() {
  const target = searchBox.value.trim() ? address(["search", searchBox.value]) : "#/";
  if (readAddress().page === "search") location.replace(target);
  else go(target);
}

function followTyping() {
  clearTimeout(timer);
  timer = setTimeout(showResults, PAUSE_MS);
}

async function openBest(event) {
  event.preventDefault();
  clearTimeout(timer);
  if (!searchBox.value.trim()) return;
  try {
    const [best] = (await ask("search", { q: searchBox.value, limit: 1 })).rows;
    if (!best) return showResults();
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
