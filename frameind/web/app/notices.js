// Messages about what was just done, and the warning that the page is out of date.

import { button, el, fill } from "../parts/dom.js";

const SECONDS_SHOWN = 10;

export const notice = el("div.notice", { role: "status" });
export const warning = el("div.warning", { role: "alert" });
let timer;

export function clearNotice() {
  clearTimeout(timer);
  fill(notice);
}

// A notice with remarks stays, as those take time to read.
export function tell(message, { remarks = [], action } = {}) {
  clearNotice();
  const text = el(
    "div",
    el("p", message),
    remarks.map((remark) => el("p.remark", remark)),
  );
  fill(
    notice,
    text,
    action,
    button("×", clearNotice, { "aria-label": "Close this message", class: "quiet" }),
  );
  if (!remarks.length) timer = setTimeout(clearNotice, 1000 * SECONDS_SHOWN);
}

export const clearWarning = () => fill(warning);

export function warn(message, action = button("Close", clearWarning)) {
  fill(warning, el("p", message), action);
}
