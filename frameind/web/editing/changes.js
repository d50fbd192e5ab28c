// Changing the lexicon. The page shows a change only after the server has written it.

import { clearNotice, tell, warn } from "../app/notices.js";
import { session } from "../app/session.js";
import { button } from "../parts/dom.js";
import { describeSteps } from "./wording.js";

const STALE =
  "The lexicon was changed elsewhere, so nothing was written. This page now shows its present state.";

// `onWritten` runs between the server's answer and the new view. A refusal is thrown, unless the page was stale.
export async function change(route, body = {}, onWritten = () => {}) {
  if (session.changing === "export") throw new Error("An export is running. Try again when it is done.");
  if (session.changing) return null;
  session.changing = route;
  document.body.classList.add("changing");
  try {
    const answer = await session.source.post(route, { ...body, revision: session.revision });
    session.revision = answer.revision;
    await onWritten(answer);
    await session.redraw();
    return answer;
  } catch (error) {
    if (error.status !== 409) throw error;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    clearNotice();
    await session.redraw();
    warn(STALE);
    return null;
  } finally {
    session.changing = false;
    document.body.classList.remove("changing");
  }
}

export const showFailure = (error) => warn(error.message);

export async function correct(steps, onWritten) {
  const answer = await change("correct", { steps }, onWritten);
  const action = button("Undo", undo, { "aria-label": "Undo this correction" });
  if (answer) tell(`Saved: ${describeSteps(steps)}`, { remarks: answer.remarks, action });
}

const stepsOf = (rows) => rows.map((row) => row.step);

async function takeBack(body, findSteps) {
  const before = session.corrections.rows;
  const answer = await change("undo", body).catch(showFailure);
  if (answer) tell(`Taken back: ${describeSteps(stepsOf(findSteps(before, answer.rows)))}`);
}

export const undo = () => takeBack({}, (before, after) => before.slice(after.length));
export const undoOne = (index) => takeBack({ index }, (before) => [before[index]]);

export async function redo() {
  const { total } = session.corrections;
  const answer = await change("redo").catch(showFailure);
  if (answer)
    tell(`Done again: ${describeSteps(stepsOf(answer.rows.slice(total)))}`, { remarks: answer.remarks });
}
