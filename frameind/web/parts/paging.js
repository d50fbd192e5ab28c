// A list that is drawn a part at a time, says how much of it is shown, and is as long again after Back.

import { warn } from "../app/notices.js";
import { recall, remember } from "../app/place.js";
import { button, el } from "./dom.js";
import { figure } from "./words.js";

export const MOST_AT_ONCE = 500;

export const pagesOf = (rows) => (offset, limit) => ({
  rows: rows.slice(offset, offset + limit),
  total: rows.length,
});

// `load(offset, limit)` gives `rows`, their `total` and, if the source has only some, how many are `held`.
// `draw(row, first)` also gets the list's first row, to scale a bar by.
export async function paged(list, { key, size, load, draw }) {
  const [status, more] = [el("span.muted"), button("Show more", showMore, { class: "small" })];
  const footer = el("div.more", more, status);
  const counts = { total: 0, held: Infinity };
  let [first, isLoading] = [null, false];

  async function extendTo(length) {
    while (list.children.length < Math.min(length, counts.held)) {
      const offset = list.children.length;
      const { rows, total, held = total } = await load(offset, Math.min(length - offset, MOST_AT_ONCE));
      Object.assign(counts, { total, held: rows.length ? held : offset });
      first ??= rows[0];
      list.append(...rows.map((row) => draw(row, first)));
    }
    status.textContent = `${figure(list.children.length)} of ${figure(counts.held)} shown`;
    footer.hidden = list.children.length >= counts.held;
  }

  async function showMore() {
    if (isLoading) return;
    const before = list.children.length;
    isLoading = true;
    await extendTo(before + Math.max(2 * size, Math.min(before, MOST_AT_ONCE))).catch((error) =>
      warn(error.message),
    );
    isLoading = false;
    remember(`length ${key}`, list.children.length);
    const next = list.children[before];
    (next?.matches("tr") ? next : next?.querySelector("a, input, summary"))?.focus({ preventScroll: true });
  }

  await extendTo(Math.max(size, recall(`length ${key}`) ?? 0));
  return { footer, ...counts };
}
