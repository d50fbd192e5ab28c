// A modal window.

import { button, el } from "./dom.js";

export function showDialog(title, content) {
  const close = button("×", () => dialog.close(), { class: "quiet close", "aria-label": "Close" });
  const dialog = el(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    el("h2", title),
    content,
    close,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
