// The map of the largest frames. It shows as many as have room for their whole names.

import { address } from "../app/address.js";
import { el, fill } from "./dom.js";
import { kindOf, link } from "./links.js";
import { HUES } from "./sentence.js";
import { fitTile, leastWidth, LINE_HEIGHT } from "./tile.js";
import { treemap } from "./treemap.js";
import { counted, figure } from "./words.js";

const AREA_PER_TILE = 9000;
const [USUAL_HEIGHT, MOST_HEIGHT] = [460, 600];

function layOut(groups, width) {
  const items = groups
    .flat()
    .filter((item) => item.width <= width)
    .sort((a, b) => b.weight - a.weight);
  for (
    let count = Math.min(items.length, Math.floor((width * MOST_HEIGHT) / AREA_PER_TILE));
    count > 0;
    count--
  ) {
    const largest = new Set(items.slice(0, count));
    const chosen = groups.map((group) => group.filter((item) => largest.has(item)));
    for (
      let height = Math.min(USUAL_HEIGHT, 60 + (count * 14000) / width);
      height <= MOST_HEIGHT;
      height += 20
    ) {
      const tiles = treemap(chosen, width, height);
      if (tiles.every((tile) => (tile.text = fitTile(tile.item.frame, tile.box)))) return { tiles, height };
    }
  }
  return { tiles: [], height: 0 };
}

function drawTile({ item: { frame }, box, group, text }, filter) {
  const place = { left: `${box.x}px`, top: `${box.y}px`, width: `${box.w - 2}px`, height: `${box.h - 2}px` };
  const style = {
    ...place,
    "--hue": HUES[group % HUES.length],
    "--size": `${text.size}px`,
    "line-height": LINE_HEIGHT,
  };
  const lines = (texts) => texts.map((line) => el("span", line));
  return link(
    address(["frame", frame.frame], filter),
    { style, class: kindOf(frame), "aria-label": `${frame.frame}, ${counted(frame.uses, "use")}` },
    el("b", lines(text.name)),
    el("small", lines(text.details())),
  );
}

// `groups` are lists of frames' names, and `frames` the rows of all that pass the `filter`.
export function frameMap(groups, frames, filter) {
  const byName = new Map(frames.map((frame) => [frame.frame, frame]));
  const toItem = (frame) => ({ frame, weight: Math.sqrt(frame.uses), width: leastWidth(frame) });
  const items = groups.map((names) =>
    names
      .map((name) => byName.get(name))
      .filter((frame) => frame?.uses)
      .map(toItem),
  );
  const [map, caption] = [el("div.map", { "data-sized": true, onshown: draw }), el("figcaption")];
  let drawnWidth = 0;

  function draw() {
    if (!map.clientWidth || map.clientWidth === drawnWidth) return;
    const { tiles, height } = layOut(items, (drawnWidth = map.clientWidth));
    fill(
      map,
      { style: { height: `${height}px` } },
      tiles.map((tile) => drawTile(tile, filter)),
    );
    const which = tiles.length < frames.length ? `${figure(tiles.length)} of the largest frames. ` : "";
    const legend =
      "Similar frames lie together. A tile gives the number of uses, then the verbs; +3 means three more verbs.";
    const marks = tiles.some(({ item }) => kindOf(item.frame) === "new")
      ? " New frames, which were not known beforehand, have a dashed edge."
      : "";
    caption.textContent = tiles.length ? which + legend + marks : "";
  }

  new ResizeObserver(() => requestAnimationFrame(draw)).observe(map);
  return el("figure", { "aria-label": "Map of frames" }, map, caption);
}
