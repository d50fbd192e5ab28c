// A treemap that keeps its items' order, so that neighbours in the list stay neighbours on the page.

const sum = (items, of) => items.reduce((total, item) => total + of(item), 0);

// Tiles are wider than they are high, to hold words.
const TILE_SHAPE = 1.7;

function tile(items, weight, box) {
  if (items.length < 2) return items.map((item) => [item, box]);
  const total = sum(items, weight);
  let cut = 1;
  let before = weight(items[0]);
  while (cut < items.length - 1 && before + weight(items[cut]) / 2 < total / 2) before += weight(items[cut++]);
  const share = before / total;
  const { x, y, w, h } = box;
  const [first, second] =
    w > h * TILE_SHAPE
      ? [{ x, y, w: w * share, h }, { x: x + w * share, y, w: w * (1 - share), h }]
      : [{ x, y, w, h: h * share }, { x, y: y + h * share, w, h: h * (1 - share) }];
  return [...tile(items.slice(0, cut), weight, first), ...tile(items.slice(cut), weight, second)];
}

// Each item of each group with its box and its group's number. A gutter parts the groups.
function treemap(groups, weight, width, height) {
  const gutter = 3;
  const whole = { x: -gutter, y: -gutter, w: width + 2 * gutter, h: height + 2 * gutter };
  return tile(groups.filter((group) => group.length), (group) => sum(group, weight), whole).flatMap(
    ([group, { x, y, w, h }]) =>
      tile(group, weight, { x: x + gutter, y: y + gutter, w: w - 2 * gutter, h: h - 2 * gutter }).map(
        ([item, box]) => ({ item, box, group: groups.indexOf(group) }),
      ),
  );
}
