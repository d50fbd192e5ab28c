// What surrounds every view: the navigation, the tools, the messages and the provenance.

import { redo, showFailure, undo } from "../editing/changes.js";
import { erasedWarning, updateErasedWarning } from "../editing/erased.js";
import { showExports } from "../editing/exports.js";
import { selectionBar } from "../editing/selection.js";
import { readTeaching, teachLink } from "../editing/teaching.js";
import { wordsBar } from "../editing/words.js";
import { button, el, fill } from "../parts/dom.js";
import { link } from "../parts/links.js";
import { explanation } from "../parts/terms.js";
import { figure, joined } from "../parts/words.js";
import { findSection } from "../views/index.js";
import { address, readAddress } from "./address.js";
import { showHelp } from "./help.js";
import { notice, warning } from "./notices.js";
import { searchForm, updateSearchBox } from "./searching.js";
import { hasText, isWritable, session } from "./session.js";

export const main = el("main", { tabindex: -1, "aria-busy": "true" });
const navigation = el("nav", { "aria-label": "Pages" });
const footer = el("footer");
const historyLink = link(address("history"), { class: "button quiet", "aria-keyshortcuts": "h" });
const tool = (label, action, key) =>
  button(label, action, { class: "quiet", "aria-keyshortcuts": key, hidden: true });
const undoButton = tool("Undo", undo, "u");
const redoButton = tool("Redo", redo, "Shift+U");
const exportButton = tool("Export", showExports, "Shift+E");
const helpButton = button("?", showHelp, {
  class: "quiet",
  "aria-label": "Keys and terms",
  "aria-keyshortcuts": "?",
});

export function mountShell() {
  const skip = button("Skip to the content", () => main.focus(), { class: "skip" });
  const tools = el("div.tools", undoButton, redoButton, historyLink, teachLink, exportButton, helpButton);
  const bar = el("div.bar", link("#/", { class: "brand" }, "frameind"), navigation, searchForm, tools);
  document.body.append(
    el("header", skip, bar, erasedWarning, warning),
    main,
    footer,
    explanation,
    el("aside.dock", { "aria-label": "Messages and selection" }, notice, selectionBar, wordsBar),
  );
}

function listSections() {
  const { overview } = session;
  return [
    ["", "Frames"],
    ["verbs", "Verbs"],
    ["uses", "Uses"],
    hasText() && ["documents", "Documents"],
    hasText() && session.source.live && ["table", "Table"],
    overview.columns.length > 0 && ["compare", "Compare"],
    isWritable() && ["review", "Review"],
    overview.scores && ["scores", "Scores"],
  ].filter(Boolean);
}

function describeRun() {
  const {
    name,
    encoder,
    language,
    credit,
    read_only_reason: reason,
    omitted_columns: large,
  } = session.overview;
  const facts = [
    name && `Run: ${name}`,
    encoder && `Encoder: ${encoder}`,
    language && `Language: ${language}`,
  ];
  const readOnly = !isWritable() && [
    reason ?? "This report is read-only.",
    " ",
    link(address("history"), "How to correct it"),
  ];
  const omitted = large?.length > 0 && `Columns too large for this report: ${large.join(", ")}`;
  return [el("p", joined([...facts, omitted, readOnly].filter(Boolean), " · ")), credit && el("p", credit)];
}

export function updateShell() {
  document.title = `${main.querySelector("h1").textContent} · frameind`;
  updateSearchBox();
  if (!session.overview) return;
  const section = findSection(readAddress().page);
  const { total, can_undo: canUndo, can_redo: canRedo } = session.corrections;
  const sectionLink = ([page, label]) =>
    link(address(page), { "aria-current": page === section && "page" }, label);
  fill(navigation, listSections().map(sectionLink));
  fill(
    historyLink,
    isWritable() ? "History" : "Correct",
    total > 0 && isWritable() && [" ", el("span.badge", figure(total))],
  );
  Object.assign(undoButton, { hidden: !isWritable(), disabled: !canUndo });
  Object.assign(redoButton, { hidden: !isWritable(), disabled: !canRedo });
  if (teachLink.hidden && isWritable()) readTeaching().catch(showFailure);
  teachLink.hidden = !isWritable();
  exportButton.hidden = !session.source.live;
  updateErasedWarning();
  fill(footer, describeRun());
}
