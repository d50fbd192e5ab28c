// What a tile of the map says. Its lines are measured here, so that no word is ever cut.

import { counted, figure } from "./words.js";

const [PADDING_X, PADDING_Y] = [19, 11];
const [SMALLEST, LARGEST, DETAIL] = [12, 21, 12];
export const LINE_HEIGHT = 1.25;
const pen = document.createElement("canvas").getContext("2d");
const widths = new Map();

function measure(text, size, weight) {
  const key = `${size} ${weight} ${text}`;
  if (!widths.has(key)) {
    pen.font = `${weight} ${size}px ${getComputedStyle(document.body).fontFamily}`;
    widths.set(key, pen.measureText(text).width);
  }
  return widths.get(key);
}

const splitName = (name) => name.split(/(?<=[_ ])/);
const summarise = (frame) => [`${figure(frame.uses)} · `, counted(frame.verb_count, "verb")];

// The words in lines, or null if one of them is wider than a line.
function wrap(words, width, size, weight) {
  const lines = [];
  for (const word of words) {
    if (measure(word.trimEnd(), size, weight) > width) return null;
    if (lines.length && measure((lines.at(-1) + word).trimEnd(), size, weight) <= width)
      lines.push(lines.pop() + word);
    else lines.push(word);
  }
  return lines;
}

export function leastWidth(frame) {
  const words = splitName(frame.frame).map((word) => measure(word, SMALLEST, 700));
  return PADDING_X + Math.max(...words, measure(summarise(frame).join(""), DETAIL, 400)) + 1;
}

// The count, as many verbs as fit, and the number of the others.
function describe(frame, width, room) {
  for (let shown = frame.verbs.length; shown > 0; shown--) {
    const verbs = frame.verbs
      .slice(0, shown)
      .map(([verb], index) => (index < shown - 1 ? `${verb}, ` : `${verb} `));
    const rest = frame.verb_count > shown ? [`+${frame.verb_count - shown}`] : [];
    const lines = wrap([summarise(frame)[0], ...verbs, ...rest], width, DETAIL, 400);
    if (lines && lines.length <= room) return lines;
  }
  return [summarise(frame).join("")];
}

// Null if the name and the count do not fit.
export function fitTile(frame, box) {
  const [width, height] = [box.w - PADDING_X, box.h - PADDING_Y];
  const wanted = Math.max(SMALLEST, Math.min(LARGEST, Math.floor(Math.sqrt(box.w * box.h) / 7)));
  for (let size = wanted; size >= SMALLEST; size--) {
    const name = wrap(splitName(frame.frame), width, size, 700);
    const room = name && Math.floor((height - name.length * size * LINE_HEIGHT) / (DETAIL * LINE_HEIGHT));
    if (room >= 1) return { size, name, details: () => describe(frame, width, room) };
  }
  return null;
}
