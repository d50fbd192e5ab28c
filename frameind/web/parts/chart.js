// Small charts. Each mark has a `label`, a `value` and perhaps an `href`.
// Horizontal positions are percentages, so a chart fits any width while its letters keep their size.

import { el, svg } from "./dom.js";
import { figure } from "./words.js";

const [HEIGHT, TOP, BOTTOM] = [230, 20, 26];
const ROW = 40;
const LABELS = 4;

const share = (fraction) => `${100 * fraction}%`;

function linked({ label, value, href }, ...shapes) {
  const name = `${label}: ${figure(value)}`;
  return svg(href ? "a" : "g", { href, "aria-label": href && name }, svg("title", name), shapes);
}

// The least of 1, 2, 5, 10, 20 and so on that reaches `most` in four steps.
function findStep(most) {
  const power = 10 ** Math.floor(Math.log10(Math.max(most / 4, 1)));
  return [1, 2, 5, 10].map((factor) => factor * power).find((step) => 4 * step >= most);
}

export function columnChart(title, marks) {
  const most = marks.reduce((best, mark) => Math.max(best, mark.value), 1);
  const step = findStep(most);
  const ticks = Array.from({ length: Math.ceil(most / step) + 1 }, (_, index) => index * step);
  const y = (value) => HEIGHT - BOTTOM - ((HEIGHT - TOP - BOTTOM) * value) / ticks.at(-1);
  const [width, every] = [
    1 / marks.length,
    Math.ceil(marks.length / (LABELS * (innerWidth > 900 ? 2 : 0.75))),
  ];
  const grid = ticks.map((tick) => [
    svg("line", { x1: 0, x2: "100%", y1: y(tick), y2: y(tick) }),
    svg("text.tick", { x: -8, y: y(tick) + 4, "text-anchor": "end" }, figure(tick)),
  ]);
  const column = (mark, index) => {
    const middle = { x: share((index + 0.5) * width), "text-anchor": "middle" };
    const thickness = Math.min(0.76 * width, 0.1);
    const box = {
      x: share((index + 0.5) * width - thickness / 2),
      width: share(thickness),
      y: y(mark.value),
      height: y(0) - y(mark.value),
    };
    const count = marks.length <= 16 && svg("text", middle, { y: y(mark.value) - 5 }, figure(mark.value));
    return [
      mark.value > 0 && linked(mark, svg("rect", box, { rx: 2 }), count),
      index % every === 0 && svg("text.tick", middle, { y: HEIGHT - 6 }, mark.label),
    ];
  };
  return el(
    "figure.chart.columns",
    svg("svg", { role: "group", "aria-label": title, height: HEIGHT }, grid, marks.map(column)),
  );
}

export function barChart(title, marks, caption) {
  const most = Math.max(1, ...marks.map((mark) => mark.value));
  const row = (mark, index) => {
    const [y, width] = [index * ROW, share((0.86 * mark.value) / most)];
    return linked(
      mark,
      svg("text", { y: y + 13 }, mark.label),
      svg("rect", { y: y + 18, width, height: 14, rx: 2 }),
      svg("text.tick", { x: width, dx: 6, y: y + 30 }, figure(mark.value)),
    );
  };
  const picture = svg(
    "svg",
    { role: "group", "aria-label": title, height: ROW * marks.length },
    marks.map(row),
  );
  return el("figure.chart.bars", picture, caption && el("figcaption", caption));
}
