// A treemap that keeps its items' order, so that neighbours in the list stay neighbours on the page.
// An item has a `weight`, and the least `width` that it can do with.

import { sum } from "./words.js";

// Tiles are wider than they are high, to hold words.
const TILE_SHAPE = 1.7;
const GUTTER = 3;

const weigh = (items) => sum(items, (item) => item.weight);
const widest = (items) => Math.max(...items.map((item) => item.width));

function divide(items, box) {
  if (items.length < 2) return items.map((item) => [item, box]);
  const total = weigh(items);
  let [cut, before] = [1, items[0].weight];
  while (cut < items.length - 1 && before + items[cut].weight / 2 < total / 2) before += items[cut++].weight;
  const [first, second, share] = [items.slice(0, cut), items.slice(cut), before / total];
  const { x, y, w, h } = box;
  if (w > h * TILE_SHAPE && w * share >= widest(first) && w * (1 - share) >= widest(second)) {
    return [
      ...divide(first, { x, y, w: w * share, h }),
      ...divide(second, { x: x + w * share, y, w: w * (1 - share), h }),
    ];
  }
  return [
    ...divide(first, { x, y, w, h: h * share }),
    ...divide(second, { x, y: y + h * share, w, h: h * (1 - share) }),
  ];
}

// Each item of each group with its box and its group's number. A gutter parts the groups.
export function treemap(groups, width, height) {
  const wholes = groups
    .map((items, group) => ({ items, group, weight: weigh(items), width: widest(items) + 2 * GUTTER }))
    .filter(({ items }) => items.length);
  const everything = { x: -GUTTER, y: -GUTTER, w: width + 2 * GUTTER, h: height + 2 * GUTTER };
  return divide(wholes, everything).flatMap(([{ items, group }, { x, y, w, h }]) => {
    const inner = { x: x + GUTTER, y: y + GUTTER, w: w - 2 * GUTTER, h: h - 2 * GUTTER };
    return divide(items, inner).map(([item, box]) => ({ item, box, group }));
  });
}
