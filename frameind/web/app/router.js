// Draws the view that the address names. The old view stays until the new one has all its data.

import { clearSelection } from "../editing/selection.js";
import { clearWords } from "../editing/words.js";
import { button, el, fill, settled } from "../parts/dom.js";
import { heading } from "../parts/layout.js";
import { closeExplanation } from "../parts/terms.js";
import { findView } from "../views/index.js";
import { Moved, readAddress } from "./address.js";
import { listenToKeys } from "./keys.js";
import { clearNotice, clearWarning, warn } from "./notices.js";
import { enterPlace, notePlace, restorePlace, storePlaces } from "./place.js";
import { searchBox } from "./searching.js";
import { ask, catchUp, session } from "./session.js";
import { main, mountShell, updateShell } from "./shell.js";

let turn = 0;
let shownPath = null;

const readPath = () => location.hash.split("?")[0];
const isShown = () => main.getAttribute("aria-busy") === "false";

async function build() {
  const { page, names, query } = readAddress();
  try {
    const isForeign = await catchUp();
    if (isForeign) {
      clearNotice(); // Its Undo button would now take back the other change.
      warn("The lexicon was changed elsewhere. This page now shows its present state.");
    }
    const view = el("div", await findView(page)(query, ...names));
    await settled();
    return view;
  } catch (error) {
    if (error instanceof Moved) return error;
    if (error instanceof TypeError || error instanceof ReferenceError) reportError(error);
    const title = error.status === 404 ? "Not found" : "This page cannot be shown";
    return el("div", heading({ title }), el("p", { role: "alert" }, error.message));
  }
}

// What was typed into a filter and not yet applied.
function carryTyping(view) {
  const fields = [...view.querySelectorAll("input[type=text]")];
  for (const old of main.querySelectorAll("input[type=text]")) {
    const field = fields.find(({ name }) => name === old.name);
    if (field && old.value !== old.defaultValue) field.value = old.value;
  }
}

// `data-arrive` marks, and names, the part of a page that its address is about.
const findTarget = () => main.querySelector("[data-arrive]");

function arrive() {
  findTarget()?.scrollIntoView({ block: "nearest" });
  findTarget()?.querySelector("[aria-current]")?.focus({ preventScroll: true });
}

async function draw({ keepsTyping = false, isNew = false } = {}) {
  const own = ++turn;
  main.setAttribute("aria-busy", "true");
  const view = await build();
  if (own !== turn) return;
  if (view instanceof Moved) {
    history.replaceState(history.state, "", view.target);
    return draw({ keepsTyping, isNew });
  }
  const withFocus = document.activeElement !== searchBox;
  const isFirst = shownPath === null;
  const oldTarget = readPath() === shownPath && findTarget()?.dataset.arrive;
  clearSelection();
  clearWords();
  if (keepsTyping) carryTyping(view);
  fill(main, view);
  updateShell();
  shownPath = readPath();
  for (const node of main.querySelectorAll("[data-sized]")) node.dispatchEvent(new Event("shown"));
  if (!restorePlace(main, { withFocus }) && withFocus && !isFirst)
    main.querySelector("h1").focus({ preventScroll: true });
  if (isNew && findTarget()?.dataset.arrive !== oldTarget) arrive();
  main.setAttribute("aria-busy", "false");
}

function navigate() {
  if (isShown()) notePlace(main);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  clearWarning();
  if (readPath() !== shownPath) clearNotice();
  closeExplanation();
  return draw({ isNew: enterPlace(readPath() === shownPath) });
}

function redraw() {
  if (isShown()) notePlace(main);
  clearWarning();
  return draw({ keepsTyping: true });
}

function warnOfStale() {
  const message = "The lexicon was changed elsewhere, so this page is out of date.";
  if (isShown()) warn(message, button("Show the present state", redraw));
}

export function start(source) {
  Object.assign(session, { source, redraw, onStale: warnOfStale });
  history.scrollRestoration = "manual";
  mountShell();
  listenToKeys();
  addEventListener("hashchange", navigate);
  // A link to the present address changes nothing, but should still lead to what it names.
  main.addEventListener("click", ({ target }) => target.closest("a")?.href === location.href && arrive());
  addEventListener("focus", () => isShown() && ask("corrections").catch((error) => warn(error.message)));
  addEventListener("pagehide", () => {
    if (isShown()) notePlace(main);
    storePlaces();
  });
  navigate();
}
