// What Back restores for each entry of the history: the scroll, the lists' lengths, the opened parts and the focus.

const STORE = "frameind places";
const PLACES_STORED = 50;
const FOCUSABLE = "a, button, input, select, summary, .sentence[tabindex]";

const places = new Map(readStore());
let place = { kept: {}, scroll: 0, focus: null };

function readStore() {
  try {
    return JSON.parse(sessionStorage.getItem(STORE)) ?? [];
  } catch {
    return []; // Browsers may refuse storage to a file.
  }
}

export function storePlaces() {
  try {
    sessionStorage.setItem(STORE, JSON.stringify([...places].slice(-PLACES_STORED)));
  } catch {
    // Then a reload starts at the top.
  }
}

export const recall = (key) => place.kept[key];

export function remember(key, value) {
  place.kept[key] = value;
}

// A new entry starts at the top, unless it only changes the filter or the options of the same page.
// Says whether the entry is new.
export function enterPlace(isSamePage) {
  const isNew = !places.has(history.state?.place);
  if (isNew) {
    history.replaceState({ place: `${Date.now()} ${Math.random()}` }, "");
    places.set(
      history.state.place,
      isSamePage ? structuredClone(place) : { kept: {}, scroll: 0, focus: null },
    );
  }
  place = places.get(history.state.place);
  return isNew;
}

const describe = (node) =>
  `${node.tagName} ${node.name || node.getAttribute("aria-label") || node.textContent}`;
const findLike = (main, text) =>
  [...main.querySelectorAll(FOCUSABLE)].filter((node) => describe(node) === text);

export function notePlace(main) {
  place.scroll = scrollY;
  const node = document.activeElement;
  if (node.closest("dialog")) return;
  const row = node.closest("tbody tr");
  const control = main.contains(node) && node.matches(FOCUSABLE) ? describe(node) : null;
  const inRow = row && { table: row.closest("table").dataset.key, row: row.sectionRowIndex };
  place.focus = { ...inRow, control, nth: control && findLike(main, control).indexOf(node) };
}

// Says whether the focus found its place.
export function restorePlace(main, { withFocus }) {
  scrollTo(0, place.scroll);
  if (!withFocus || !place.focus) return false;
  const { table, row, control, nth } = place.focus;
  const rows = [...main.querySelectorAll("table")].find((node) => node.dataset.key === table)?.tBodies[0]
    .rows;
  const node = findLike(main, control)[nth] ?? rows?.[Math.min(row, rows.length - 1)];
  node?.focus({ preventScroll: true });
  return Boolean(node);
}
