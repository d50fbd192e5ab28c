// Steps that the workbench saved and that corrections.yaml has lost since.

import { address } from "../app/address.js";
import { isWritable, session } from "../app/session.js";
import { button, el, fill } from "../parts/dom.js";
import { link } from "../parts/links.js";
import { counted } from "../parts/words.js";
import { dismiss, restore } from "./changes.js";
import { describeStep } from "./wording.js";

export const erasedWarning = el("div.warning.erased", { role: "status" });

export function updateErasedWarning() {
  const { erased } = session.corrections;
  const them = erased.length > 1 ? "them" : "it";
  fill(
    erasedWarning,
    erased.length > 0 && [
      el(
        "p",
        `corrections.yaml lacks ${counted(erased.length, "step")} that the workbench saved. `,
        "An editor may have written over the file.",
      ),
      isWritable() && button(`Put ${them} back`, () => restore()),
      link(address("history"), { class: "button" }, `Show ${them}`),
    ],
  );
}

// What `table` takes.
export function describeErasedTable() {
  const rows = session.corrections.erased.map((step, index) => ({ step, index }));
  const action = (label, run, { index }) =>
    button(label, () => run(index), { class: "small", "aria-label": `${label} erased step ${index + 1}` });
  const actions = (row) => [action("Put back", restore, row), " ", action("Dismiss", dismiss, row)];
  return {
    title: "Erased steps",
    rows,
    columns: [
      { name: "Correction", kind: "wide", cell: (row) => el("bdi", describeStep(row.step)) },
      isWritable() && { name: "Action", kind: "number", cell: actions },
    ].filter(Boolean),
    controls: isWritable() && rows.length > 1 && button("Dismiss all", () => dismiss(), { class: "small" }),
    above: () => el("p.note", "They are not in force. Dismiss any that you deleted on purpose."),
    record: (row) => ({ correction: describeStep(row.step), as_json: JSON.stringify(row.step) }),
  };
}
