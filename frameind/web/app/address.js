// Every view has an address: #/page/name?key=value. A query holds a filter and the view's options.

const FILTER_KEY =
  /^(frame|verb|pos|gold|use|doc|negated|hypothetical|slot|filler|realisation|role|beside|text|phrase|kind|measure|least|most|under|among|outside)$|^(with|col|from|to|read)\./;
// The keys that choose a group of documents.
export const GROUP_KEY = /^(doc$|(col|from|to|read)\.)/;
// The keys that are all about one argument.
export const FOCUS_KEY = /^(slot|filler|realisation|role|phrase|kind|measure|least|most|under)$/;
export const FLAGS = ["negated", "hypothetical"];

// Unlike decodeURIComponent, this never throws.
const decode = (text) => new URLSearchParams(`name=${text.replaceAll("&", "%26")}`).get("name");

export function readAddress() {
  const [path, ...query] = location.hash.split("?");
  const [, page = "", ...names] = path.split("/");
  return { page, names: names.map(decode), query: new URLSearchParams(query.join("?")) };
}

// Later parts replace the keys of earlier ones. A list repeats its key, null means "has none",
// and undefined removes the key.
export function combine(...parts) {
  const query = new URLSearchParams();
  for (const part of parts) {
    const isQuery = part instanceof URLSearchParams;
    const entries = isQuery ? keysOf(part).map((key) => [key, part.getAll(key)]) : Object.entries(part ?? {});
    for (const [key, values] of entries) {
      query.delete(key);
      for (const value of [values].flat()) if (value !== undefined) query.append(key, value ?? "");
    }
  }
  return query;
}

export const keysOf = (query) => [...new Set(query.keys())];
export const keep = (query, test) => new URLSearchParams([...query].filter(([key]) => test(key)));
export const filterOf = (query) => keep(query, (key) => FILTER_KEY.test(key));

export function address(path, ...parts) {
  const query = String(combine(...parts));
  return `#/${[path].flat().map(encodeURIComponent).join("/")}${query && `?${query}`}`;
}

// The present address, with some of its keys changed.
export function here(changes) {
  const { page, names, query } = readAddress();
  return address([page, ...names], query, changes);
}

export function go(target) {
  location.hash = target;
}

// A view throws this to be shown under another address, as when its frame has been renamed.
export class Moved extends Error {
  constructor(target) {
    super(target);
    this.target = target;
  }
}
