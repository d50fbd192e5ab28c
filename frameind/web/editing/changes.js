// Changing the lexicon. The page shows a change only after the server has written it.

import { clearNotice, tell, warn } from "../app/notices.js";
import { session } from "../app/session.js";
import { button } from "../parts/dom.js";
import { describeSteps } from "./wording.js";

const STALE =
  "The lexicon was changed elsewhere, so nothing was written. This page now shows its present state.";

// A request that needs the page's revision. If that is out of date, the page is drawn again, and the error `isStale`.
export async function post(route, body) {
  try {
    return await session.source.post(route, { ...body, revision: session.revision });
  } catch (error) {
    if (error.status !== 409) throw error;
    clearNotice();
    await session.redraw();
    throw Object.assign(new Error(STALE), { isStale: true });
  }
}

// `onWritten` runs between the server's answer and the new view. A refusal is thrown.
export async function change(route, body = {}, onWritten = () => {}) {
  if (session.changing === "export") throw new Error("An export is running. Try again when it is done.");
  if (session.changing === "teaching/accept")
    throw new Error("The run’s files are being rewritten. Try again when that is done.");
  if (session.changing) return null;
  session.changing = route;
  document.body.classList.add("changing");
  try {
    const answer = await post(route, body);
    session.revision = answer.revision;
    await onWritten(answer);
    await session.redraw();
    return answer;
  } finally {
    session.changing = false;
    document.body.classList.remove("changing");
  }
}

export const showFailure = (error) => warn(error.message);

function report(verb, answer, action) {
  if (answer) tell(`${verb}: ${describeSteps(answer.steps)}`, { remarks: answer.remarks, action });
}

export async function correct(steps, onWritten) {
  const action = button("Undo", undo, { "aria-label": "Undo this correction" });
  report("Saved", await change("correct", { steps }, onWritten), action);
}

export const undoOne = async (index) =>
  report("Taken back", await change("undo", { index }).catch(showFailure));
export const undo = () => undoOne();
export const redo = async () => report("Done again", await change("redo").catch(showFailure));

// These two take the number of an erased step, or none for all of them.
export const restore = async (index) =>
  report("Put back", await change("restore", { index }).catch(showFailure));
export const dismiss = (index) => change("dismiss", { index }, clearNotice).catch(showFailure);
