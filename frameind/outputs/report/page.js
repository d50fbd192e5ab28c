// The report's pages. Users' text enters the document only through `el`, as text nodes and attribute values.

const data = JSON.parse(document.getElementById("data").textContent);
const main = document.querySelector("main");
const search = document.getElementById("search");
const frames = new Map(data.frames.map((frame) => [frame.name, frame]));
const verbs = new Map(data.verbs);
const berkeleyPages = new Map(Object.entries(data.pages));
const usesOf = (senses) => sum(senses, (sense) => sense.uses);
const verbsByUse = [...verbs].sort((a, b) => usesOf(b[1]) - usesOf(a[1]));
const knownFrames = data.frames.filter((frame) => frame.known);
const newFrames = data.frames.filter((frame) => !frame.known);
const HUES = [255, 55, 155, 315, 95, 200, 15, 285];
const ROWS_AT_ONCE = 60;

function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(" ");
  for (const child of children.flat(3)) {
    if (child?.constructor === Object) for (const key in child) node.setAttribute(key, child[key]);
    else if (child || child === 0) node.append(child);
  }
  return node;
}

function styled(node, properties) {
  for (const key in properties) node.style.setProperty(key, properties[key]);
  return node;
}

const figure = (number) => number.toLocaleString("en");
const counted = (number, noun) => `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;
const address = (page, name) => `#/${page}/${encodeURIComponent(name)}`;
const joined = (items, separator) => items.flatMap((item, index) => (index ? [separator, item] : [item]));
const breakable = (name) => name.split(/(?<=_)/).map((part) => [part, el("wbr")]);
const frameLink = (frame) => (frame ? el("a.name", { href: address("frame", frame.name) }, breakable(frame.name)) : el("span.name.muted", "no frame"));
const verbLink = (verb) => (verbs.has(verb) ? el("a", { href: address("verb", verb) }, verb) : el("span", verb));
const berkeleyLink = (name) => el("a", { href: berkeleyPages.get(name), target: "_blank", rel: "noreferrer" }, breakable(name));
const familyLink = (name) => (frames.has(name) ? frameLink(frames.get(name)) : el("a", { href: address("family", name) }, breakable(name)));
const membersOf = (family) => data.frames.filter((frame) => frame.families.includes(family));
const bar = (share) => el("span.bar", { "aria-hidden": true }, styled(el("span"), { width: `${100 * Math.min(share, 1)}%` }));
const section = (title, ...content) => el("section", el("h2", title), ...content);
const heading = (kind, title, ...facts) => el("div.heading", kind && el("p.kind", kind), el("h1", { tabindex: -1 }, title), el("p.muted", joined(facts.filter(Boolean), " · ")));
const chips = (words) => el("ul.chips", words.map((word) => el("li", verbLink(word))));
const meter = (label, share, value) => el("li", label, bar(share), el("span.count", value));

function coloured(node, frame, slot) {
  const index = frame?.slots.findIndex((other) => other.name === slot) ?? -1;
  return index in HUES ? styled(node, { "--hue": HUES[index] }) : styled(node, { "--tint": 0.1 });
}

function example(number, frame, showGold = true) {
  const { pieces, gold, id } = data.examples[number];
  const parts = pieces.map((piece) => {
    if (typeof piece === "string") return piece;
    const [text, slot, role] = piece;
    if (piece.length === 1) return el("strong", text);
    // The label is drawn by CSS, so that a sentence is copied without it.
    return coloured(el("mark", { "data-label": slot ?? role ?? "" }, text), frame, slot);
  });
  return el("p.example", { dir: "auto" }, id && { title: `Use ${id}` }, showGold && gold && { "data-gold": gold }, parts);
}

// A list that draws a few rows at a time, however long it is.
function paged(selector, items, draw, size = ROWS_AT_ONCE) {
  const list = el(selector);
  const more = el("button", { type: "button" });
  const extend = () => {
    const rows = items.slice(list.children.length, list.children.length + size).map(draw);
    list.append(...rows);
    more.hidden = list.children.length >= items.length;
    more.textContent = `Show more (${figure(items.length - list.children.length)} left)`;
    size = 4 * ROWS_AT_ONCE;
    return rows;
  };
  more.onclick = () => extend()[0].querySelector("a")?.focus();
  extend();
  return [list, more];
}

function frameRow(frame) {
  const listed = frame.verbs.slice(0, 12).map(([verb]) => verb).join(", ");
  const rest = frame.verbs.length > 12 ? ` and ${frame.verbs.length - 12} more` : "";
  const name = frameLink(frame);
  if (knownFrames.length && !frame.known) name.append(el("span.tag", "new"));
  return el("li", name, el("span.muted", listed + rest), el("span.count", figure(frame.uses)));
}

function verbRow([verb, senses]) {
  const links = joined(senses.slice(0, 6).map((sense) => frameLink(data.frames[sense.frame])), ", ");
  const rest = senses.length > 6 && ` and ${senses.length - 6} more`;
  return el("li", el("span.name", verbLink(verb)), el("span.muted", links, rest), el("span.count", figure(usesOf(senses))));
}

// How many rows words of these lengths take, at so many characters to a row.
function countRows(lengths, width) {
  let [rows, used] = [0, Infinity];
  for (const length of lengths) [rows, used] = used + length > width ? [rows + 1, length] : [rows, used + length];
  return rows;
}

function drawMap(map, caption, width) {
  const largest = data.map.flat().sort((a, b) => a - b).slice(0, Math.max(12, Math.floor(width / 14)));
  const height = Math.min(width < 600 ? 520 : 560, 60 + (largest.length * 14000) / width);
  const groups = data.map.map((group) => group.filter((n) => largest.includes(n)).map((n) => data.frames[n]));
  const tiles = treemap(groups, (frame) => Math.sqrt(frame.uses), width, height).map(({ item, box, group }) => {
    const [[first], ...others] = item.verbs;
    const label = { "aria-label": `${item.name}, ${counted(item.uses, "use")}`, title: `${item.name} · ${counted(item.uses, "use")}` };
    // A frame that was named by hand shows that name. Any other shows the verbs that its name is made of.
    const named = item.known || !item.name.startsWith(first.split(" ")[0]);
    const title = named ? item.name : first;
    const words = title.split(/(?<=[_ ])/).map((word) => word.length);
    const size = Math.max(10, Math.min(22, Math.sqrt(box.w * box.h) / 6.5, (box.w - 16) / (0.72 * Math.max(...words))));
    const lines = Math.floor((box.h - 14 - 1.25 * size * countRows(words, (box.w - 16) / (0.72 * size))) / 16);
    const listed = (named ? item.verbs : others).slice(0, 20).map(([verb]) => verb).join(", ");
    const link = el("a", { href: address("frame", item.name), ...label }, el("b", breakable(title)), lines > 0 && el("span", listed));
    const place = { left: `${box.x}px`, top: `${box.y}px`, width: `${box.w - 2}px`, height: `${box.h - 2}px` };
    return styled(link, { ...place, "--hue": HUES[group], "--size": `${size}px`, "--lines": lines });
  });
  styled(map, { height: `${height}px` }).replaceChildren(...tiles);
  const which = tiles.length < data.frames.length ? `The ${tiles.length} largest frames. ` : "";
  caption.textContent = `${which}Similar frames lie together and share a colour, and a larger tile has more uses.`;
}

function overviewPage() {
  const senses = data.verbs.flatMap(([, senses]) => senses);
  const left = usesOf(senses.filter((sense) => sense.frame === null));
  const used = data.frames.filter((frame) => frame.uses).length;
  const [map, caption] = [el("div.map"), el("figcaption.muted")];
  let drawn = 0;
  new ResizeObserver(() => {
    if (map.clientWidth && map.clientWidth !== drawn) requestAnimationFrame(() => drawMap(map, caption, (drawn = map.clientWidth)));
  }).observe(map);
  return [
    heading(
      null,
      "Frame lexicon",
      counted(data.frames.length, "frame") + (used < data.frames.length ? ` (${figure(used)} in this text)` : ""),
      knownFrames.length > 0 && el("a", { href: "#/known" }, `${figure(knownFrames.length)} known`),
      knownFrames.length > 0 && el("a", { href: "#/new" }, `${figure(newFrames.length)} new`),
      counted(verbs.size, "verb"),
      counted(usesOf(senses), "use"),
      left && el("a", { href: "#/unframed" }, `${figure(left)} with no frame`),
      data.encoder,
    ),
    data.map.length > 0 && el("figure", map, caption),
    section("All frames", paged("ul.rows", data.frames, frameRow)),
  ];
}

function slotRow(frame, slot) {
  const realisations = slot.realisations.map(([name, uses]) => el("span.realisation", name, " ", el("span.muted", figure(uses))));
  const role = slot.role && slot.role !== slot.name && el("small.muted", `role: ${slot.role}`);
  return el(
    "tr",
    el("th", { scope: "row" }, coloured(el("mark", breakable(slot.name)), frame, slot.name), slot.coreType && el("small.muted", slot.coreType.toLowerCase()), role),
    el("td.fillers", slot.fillers.join(", "), slot.definition && el("small.muted", slot.definition)),
    el("td", realisations),
    el("td.count", figure(slot.uses)),
  );
}

const table = (selector, columns, rows) => el(selector, el("thead", el("tr", columns.map((name) => el("th", { scope: "col" }, name)))), el("tbody", rows));

function berkeleySection(frame) {
  const runnersUp = frame.runnersUp.map(([name, chance]) => meter(berkeleyLink(name), chance, `${Math.round(100 * chance)}%`));
  const verdict = frame.known && frame.framenet === frame.name ? "FrameNet has it: " : knownFrames.length && !frame.known ? "It looks new. The nearest is " : "Its nearest frame is ";
  return section(
    "FrameNet",
    el("p", verdict, berkeleyLink(frame.framenet), "."),
    runnersUp.length > 0 && [el("p.muted", "Runners-up"), el("ul.meters", runnersUp)],
  );
}

function familySection(frame) {
  const children = data.frames.filter((other) => other.families[0] === frame.name);
  const related = ([kind, name]) => el("li", el("span.muted", `${kind.replaceAll("_", " ")}: `), frames.has(name) ? frameLink(frames.get(name)) : name);
  const lines = [
    frame.families.length > 0 && el("li", el("span.muted", "In: "), joined(frame.families.map(familyLink), " › ")),
    children.length > 0 && el("li", el("span.muted", "Parent of: "), joined(children.map(frameLink), ", ")),
    ...frame.relations.map(related),
  ].filter(Boolean);
  return lines.length > 0 && section("Family", el("ul.near", lines));
}

const listPage = (kind, title, note, listed) => [heading(kind, title, counted(listed.length, "frame"), note), paged("ul.rows", listed, frameRow)];
const familyPage = (name) => listPage("Family", breakable(name), null, membersOf(name));
const knownPage = () => listPage(null, "Known frames", "FrameNet or your own frames had them", knownFrames);
const newPage = () => listPage(null, "New frames", "induced from this text", newFrames);

function framePage(name) {
  const frame = frames.get(name);
  if (!frame) return searchPage(name);
  const most = frame.verbs[0]?.[1] || 1;
  const labelled = sum(frame.gold, ([, uses]) => uses);
  const common = Math.max(4, frame.slots.slice(0, 6).filter((slot) => slot.uses >= frame.uses / 7).length);
  const slots = (some) => table("table.slots", ["Slot", "Typical fillers", "Expressed as", "Uses"], some.map((slot) => slotRow(frame, slot)));
  const rare = frame.slots.slice(common);
  const unlisted = frame.moreSlots > 0 && el("p.muted", `frames.csv lists the other ${frame.moreSlots}.`);
  const uses = frame.uses ? counted(frame.uses, "use") : "not used in this text, so the examples are the lexicon’s own";
  return [
    heading(frame.known ? "Known frame" : knownFrames.length ? "New frame" : "Frame", breakable(name), counted(frame.verbs.length, "verb"), uses),
    frame.definition && el("p.definition", { dir: "auto" }, frame.definition),
    el(
      "div.columns",
      el(
        "div",
        frame.slots.length > 0 && section("Slots", slots(frame.slots.slice(0, common)), rare.length > 0 && el("details.rare", el("summary", counted(rare.length + frame.moreSlots, "rarer slot")), slots(rare), unlisted)),
        section("Examples", frame.examples.map((number) => example(number, frame))),
      ),
      el(
        "aside",
        section("Verbs", paged("ul.meters", frame.verbs, ([verb, uses]) => meter(verbLink(verb), uses / most, figure(uses)), 12)),
        frame.framenet && berkeleySection(frame),
        familySection(frame),
        frame.substitutes.length > 0 && section("Substitutes", chips(frame.substitutes)),
        frame.neighbours.length > 0 && section("Nearest frames", el("ul.near", frame.neighbours.map((other) => el("li", frameLink(data.frames[other]))))),
        labelled > 0 && section("Gold frames", el("ul.meters", frame.gold.map(([gold, uses]) => meter(el("span", breakable(gold)), uses / labelled, figure(uses))))),
      ),
    ),
  ];
}

function senseCard(title, sense, total) {
  const frame = data.frames[sense.frame];
  return el(
    "li.card",
    el("div.top", el("h2", title), bar(sense.uses / total), el("span.count", counted(sense.uses, "use"))),
    sense.substitutes.length > 0 && el("p.muted", `Substitutes: ${sense.substitutes.join(", ")}`),
    sense.examples.map((number) => example(number, frame)),
  );
}

function verbPage(verb) {
  const senses = verbs.get(verb);
  if (!senses) return searchPage(verb);
  return [
    heading("Verb", verb, counted(senses.length, "sense"), counted(usesOf(senses), "use")),
    paged("ul.cards", senses, (sense) => senseCard(frameLink(data.frames[sense.frame]), sense, usesOf(senses))),
  ];
}

function verbsPage() {
  const several = verbsByUse.filter(([, senses]) => senses.length > 1).length;
  return [heading(null, "Verbs", counted(verbs.size, "verb"), `${figure(several)} with several senses`), paged("ul.rows", verbsByUse, verbRow)];
}

function unframedPage() {
  const left = data.verbs.flatMap(([verb, senses]) => senses.filter((sense) => sense.frame === null).map((sense) => [verb, sense]));
  left.sort((a, b) => b[1].uses - a[1].uses);
  return [
    heading(null, "No frame", "These uses fit none of the lexicon’s frames, or one that was dropped."),
    paged("ul.cards", left, ([verb, sense]) => senseCard(verbLink(verb), sense, usesOf(verbs.get(verb)))),
  ];
}

function errorCard({ uses, parts }, whole, part) {
  const summary = el("summary", el("b", whole(parts[0])), el("span.muted", ` ${counted(uses, "use")}: `, parts.map((one) => `${part(one)}\u00a0${one.uses}`).join(", ")));
  const cases = parts.map((one) => [el("p.case", frameLink(data.frames[one.frame]), el("span.muted", ` · gold ${one.gold} · ${counted(one.uses, "use")}`)), example(one.example, data.frames[one.frame], false)]);
  return el("li", el("details", summary, cases));
}

function scoresPage() {
  if (!data.gold) return overviewPage();
  const columns = { clusters: "Clusters", purity_f1: "Purity F1", bcubed_precision: "B³ precision", bcubed_recall: "B³ recall", bcubed_f1: "B³ F1" };
  const rows = Object.entries(data.gold.scores).map(([task, scores]) =>
    el("tr", el("th", { scope: "row" }, task), Object.keys(columns).map((key) => el("td", key === "clusters" ? figure(scores[key]) : scores[key].toFixed(1)))),
  );
  const induced = (part) => data.frames[part.frame]?.name ?? "no frame";
  const gold = (part) => part.gold;
  const errors = (title, note, list, ...names) => list.length > 0 && section(title, el("p.muted", note), el("ul.errors", list.map((error) => errorCard(error, ...names))));
  return [
    heading(null, "Scores", "Against the gold labels of the input, from 0 to 100"),
    table("table.scores", ["Task", ...Object.values(columns)], rows),
    errors("Frames that mix gold frames", "The costliest to precision come first.", data.gold.mixed, induced, gold),
    errors("Gold frames that are scattered", "The costliest to recall come first.", data.gold.scattered, gold, induced),
  ];
}

const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
let foldedVerbs, foldedFrames;

function searchPage(query) {
  foldedVerbs ??= verbsByUse.map((entry) => [fold(entry[0]), entry]);
  foldedFrames ??= data.frames.map((frame) => [[frame.name, ...frame.verbs.map(([verb]) => verb)].map(fold), frame]);
  const wanted = fold(query);
  const rank = (text) => (text === wanted ? 0 : text.startsWith(wanted) ? 1 : text.includes(wanted) ? 2 : 3);
  const ranked = (entries, of) => entries.map(([key, entry]) => [of(key), entry]).filter(([place]) => place < 3).sort((a, b) => a[0] - b[0]).map(([, entry]) => entry);
  const foundVerbs = ranked(foldedVerbs, rank);
  const foundFrames = ranked(foldedFrames, (texts) => texts.reduce((best, text) => Math.min(best, rank(text)), 3));
  const none = !foundVerbs.length && !foundFrames.length;
  return [
    heading("Search", query, none ? "Nothing found. Verbs are listed by their base form." : `${counted(foundVerbs.length, "verb")} and ${counted(foundFrames.length, "frame")}`),
    foundVerbs.length > 0 && section("Verbs", paged("ul.rows", foundVerbs, verbRow, 15)),
    foundFrames.length > 0 && section("Frames", paged("ul.rows", foundFrames, frameRow, 15)),
  ];
}

const PAGES = new Map(Object.entries({ frame: framePage, family: familyPage, known: knownPage, new: newPage, verb: verbPage, verbs: verbsPage, unframed: unframedPage, scores: scoresPage, search: searchPage }));

function show() {
  const [, page = "", name = ""] = location.hash.split("/");
  const argument = new URLSearchParams(`name=${name}`).get("name"); // Unlike decodeURIComponent, it never throws.
  main.replaceChildren(el("div", (PAGES.get(page) ?? overviewPage)(argument)));
  document.title = `${main.querySelector("h1").textContent} · frameind`;
  const tab = { frame: "#/", family: "#/", known: "#/", new: "#/", verb: "#/verbs" }[page] ?? `#/${page}`;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.getAttribute("href") === tab ? "page" : null;
  return page === "search" ? argument : "";
}

addEventListener("hashchange", () => {
  search.value = show();
  scrollTo(0, 0);
  main.querySelector("h1").focus({ preventScroll: true });
});
search.oninput = () => {
  const target = search.value.trim() ? address("search", search.value) : "#/";
  history[location.hash.startsWith("#/search/") ? "replaceState" : "pushState"](null, "", target);
  show();
  scrollTo(0, 0);
};
search.form.onsubmit = (event) => {
  event.preventDefault();
  if (search.value.trim()) main.querySelector(".rows a")?.click();
};
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const rows = [...main.querySelectorAll(".rows > li")];
  const at = rows.indexOf(document.activeElement.closest(".rows > li"));
  let next;
  if (event.key === "/" && document.activeElement !== search) next = search;
  else if (event.key === "ArrowDown" && (at >= 0 || document.activeElement === search)) next = rows[at + 1]?.querySelector("a");
  else if (event.key === "ArrowUp" && at >= 0) next = rows[at - 1]?.querySelector("a") ?? search;
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.select?.();
});
search.value = show();
