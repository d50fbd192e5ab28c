// The report's tables, as outputs/report/tables.py and catalogue.py wrote them.
//
// `uses`, `arguments` and `sentences` have a list of codes for each kind of label, and `names` says what the codes
// stand for. Names are sorted, so codes compare as they do. Code 0 stands for none.

const FLAGS = [null, false, true];
const UNSPACED = "\\u0e00-\\u0e7f\\u3040-\\u30ff\\u3400-\\u9fff";
const WORD = new RegExp(`[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{N}_])+`, "gu");

// As outputs/forms.py does.
export const splitWords = (text) => text.normalize("NFC").toLowerCase().match(WORD) ?? [];
export const tidy = (text) => text.normalize("NFC").trim().replace(/\s+/g, " ");

export const refusal = (status, message) => Object.assign(new Error(message), { status });
export const range = (length) => Array.from({ length }, (_, index) => index);
export const compareCodes = (a, b) => (a === b ? 0 : (a || Infinity) - (b || Infinity));

export function findColumn(data, name) {
  const column = data.columns.find((one) => one.name === name);
  if (!column) throw refusal(400, `This report has no column ${name}.`);
  return column;
}

// The present name of the frame that has, or had, this name or id.
export function findFrame(data, name) {
  if (data.frames.has(name)) return name;
  const { former } = data.facts;
  return (
    [...data.frames.values()].find((frame) => frame.id === name)?.frame ??
    (Object.hasOwn(former, name) ? former[name] : null)
  );
}

export async function unpack({ names, texts, packed }) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const data = await new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")),
  ).json();
  data.uses.doc = data.uses.sentence.map((sentence) => data.sentences.doc[sentence]);
  // A use's arguments are those from its `firstArgument` up to the next use's.
  const firstArgument = new Int32Array(data.details.length + 1);
  for (const use of data.arguments.use) firstArgument[use + 1] += 1;
  for (let use = 0; use < data.details.length; use++) firstArgument[use + 1] += firstArgument[use];
  return {
    ...data,
    names: { ...names, negated: FLAGS, hypothetical: FLAGS },
    texts,
    firstArgument,
    frames: new Map(data.frames.map((frame) => [frame.frame, frame])),
    forms: new Map(data.forms),
    sentenceWords: new Map(),
  };
}
