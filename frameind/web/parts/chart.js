// Small charts. Each mark has a `label`, a `value` and perhaps an `href`.
// Horizontal positions are percentages, so a chart fits any width while its letters keep their size.

import { el, svg } from "./dom.js";
import { figure } from "./words.js";

const [HEIGHT, TOP, BOTTOM] = [230, 20, 26];
const TICK_ROOM = 57.5;
const ROW = 40;
const LABELS = 4;
const THINNEST = 0.002;
const PLACES = new Intl.NumberFormat("en", { maximumFractionDigits: 9 });

const share = (fraction) => `${100 * fraction}%`;

function linked({ label, value, href }, ...shapes) {
  const name = `${label}: ${figure(value)}`;
  return svg(href ? "a" : "g", { href, "aria-label": href && name }, svg("title", name), shapes);
}

// The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least `least`.
export function roundUp(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return [1, 2, 5, 10]
    .map((factor) => factor * power)
    .map((step) => Number(step.toPrecision(1)))
    .find((step) => step >= least);
}

// The marks come in the order of `at`, their place on the axis, and what lies between them stays empty.
// `nameAt` names the whole numbers of an axis of periods. Without it, the axis is one of numbers.
// `gap` is the room of one mark on that, and `scale` has the marks of all the charts that share their axes.
export function columnChart(
  title,
  marks,
  { nameAt, gap: width, scale = marks, height = HEIGHT, caption } = {},
) {
  const places = [...new Set(scale.map((mark) => mark.at))].sort((a, b) => a - b);
  const most = scale.reduce((best, mark) => Math.max(best, mark.value), 1);
  const step = roundUp(Math.max(most / (height / TICK_ROOM), 1));
  const ticks = Array.from({ length: Math.ceil(most / step) + 1 }, (_, index) => index * step);
  const y = (value) => height - BOTTOM - ((height - TOP - BOTTOM) * value) / ticks.at(-1);
  const [first, last] = [places[0], places.at(-1)];
  const isUnit = nameAt || (places.length === 1 && !width);
  const gap = isUnit ? 1 : (width ?? Math.min(...places.slice(1).map((at, index) => at - places[index])));
  const span = last - first + gap;
  const x = (at) => (at - first + gap / 2) / span;
  const centred = (at) => ({ x: share(x(at)), "text-anchor": "middle" });
  const grid = ticks.map((tick) => [
    svg("line", { x1: 0, x2: "100%", y1: y(tick), y2: y(tick) }),
    svg("text.tick", { x: -8, y: y(tick) + 4, "text-anchor": "end" }, figure(tick)),
  ]);
  const room = Math.max(gap, span / (LABELS * (innerWidth > 900 ? 2 : 0.75)));
  const every = nameAt ? Math.ceil(room) : roundUp(room);
  const [low, high] = width ? [first - width / 2, last + width / 2] : [first, last];
  const start = isUnit ? first : Math.min(Math.ceil(low / every - 1e-9) * every, high);
  const labels = Array.from({ length: Math.floor((high - start) / every + 1e-9) + 1 }, (_, index) => {
    const at = start + index * every;
    return svg("text.tick", centred(at), { y: height - 6 }, nameAt ? nameAt(at) : PLACES.format(at));
  });
  const thickness = Math.min(Math.max(((width ? 0.94 : 0.76) * gap) / span, THINNEST), width ? 1 : 0.1);
  const column = (mark) => {
    const [left, top] = [share(x(mark.at) - thickness / 2), y(mark.value)];
    return linked(
      mark,
      svg("rect", { x: left, width: share(thickness), y: top, height: y(0) - top, rx: 2 }),
      span / gap <= 16 && svg("text", centred(mark.at), { y: top - 5 }, figure(mark.value)),
    );
  };
  return el(
    "figure.chart.columns",
    svg("svg", { role: "group", "aria-label": title, height }, grid, labels, marks.map(column)),
    caption && el("figcaption", el("bdi", caption)),
  );
}

export function barChart(title, marks, { caption, scale = marks } = {}) {
  const most = Math.max(1, ...scale.map((mark) => mark.value));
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
  return el("figure.chart.bars", picture, caption && el("figcaption", el("bdi", caption)));
}
