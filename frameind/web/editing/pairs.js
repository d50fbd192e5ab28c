// The part of a form that shows which slot each moving slot will join, and lets that be changed.

import { el, fill } from "../parts/dom.js";
import { breakable, counted } from "../parts/words.js";

const keyOf = (step, pair) => JSON.stringify([step.move, pair.frame, pair.slot, pair.target]);

// `show` takes the rows of a preview, each a `step` with its `pairs`. `read` gives the steps with their `slots`.
export function pairsField() {
  const node = el("div.pairs");
  const chosen = new Map();
  let rows = null;

  const choose = (step, pair) => chosen.get(keyOf(step, pair)) ?? pair.to ?? "";

  function drawPair(step, pair) {
    const [value, reason] = [choose(step, pair), el("small")];
    const proposal = pair.to || pair.name === pair.slot ? pair.evidence : `as ${pair.name}`;
    const explain = (to) => (reason.textContent = to === (pair.to ?? "") ? proposal : "your choice");
    function onchange({ target }) {
      chosen.set(keyOf(step, pair), target.value);
      explain(target.value);
    }
    explain(value);
    const option = (name) => el("option", { value: name, selected: name === value }, name || "(stays apart)");
    const menu = el(
      "select",
      { "aria-label": `${pair.slot} of ${pair.frame} joins`, onchange },
      [...new Set(["", ...pair.choices, value])].map(option),
    );
    const slot = [breakable(pair.slot), el("small", counted(pair.uses, "argument"))];
    return el("tr", el("th", { scope: "row" }, slot), el("td", menu, reason));
  }

  function drawStep({ step, pairs }) {
    return [...new Set(pairs.map((pair) => pair.frame))].map((frame) => {
      const own = pairs.filter((pair) => pair.frame === frame);
      const source = [step.move && `“${step.move}” in `, breakable(frame)];
      const headings = [
        ["Slot of ", source],
        ["Joins in ", breakable(own[0].target)],
      ];
      return el(
        "table",
        { "aria-label": `Slots of ${frame}` },
        el(
          "thead",
          el(
            "tr",
            headings.map((text) => el("th", { scope: "col" }, text)),
          ),
        ),
        el(
          "tbody",
          own.map((pair) => drawPair(step, pair)),
        ),
      );
    });
  }

  function show(previewed) {
    rows = previewed;
    const isEmpty = rows?.every(({ pairs }) => !pairs.length);
    fill(node, isEmpty ? el("p.muted", "There are no slots to pair.") : rows?.map(drawStep));
  }

  function storePairs({ step, pairs }) {
    const slotsOf = (frame) =>
      pairs.filter((pair) => pair.frame === frame).map((pair) => [pair.slot, choose(step, pair) || null]);
    const slots = Object.fromEntries(pairs.map(({ frame }) => [frame, Object.fromEntries(slotsOf(frame))]));
    return pairs.length ? { ...step, slots } : step;
  }

  return { node, show, read: () => rows?.map(storePairs) };
}
