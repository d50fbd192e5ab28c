// Making elements. Users' text enters the page only here, as text nodes and attribute values.
//
// A child is a node, a text, a list of children, a promise of a child, or an object of attributes.
// One that is false, null or undefined is left out.

const pending = new Set();

function setAttributes(node, attributes) {
  for (const [key, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (typeof value === "function") node.addEventListener(key.slice(2), value);
    else if (key === "style") for (const name in value) node.style.setProperty(name, value[name]);
    else if (key === "class") node.classList.add(...value.split(" "));
    else node.setAttribute(key, value === true ? "" : value);
  }
}

function awaited(promise) {
  const marker = document.createComment("");
  const done = promise
    .catch((error) => {
      if (error instanceof TypeError || error instanceof ReferenceError) reportError(error);
      return el("p.error", { role: "alert" }, error.message);
    })
    .then((child) => marker.replaceWith(extend(document.createDocumentFragment(), [child])))
    .finally(() => pending.delete(done));
  pending.add(done);
  return marker;
}

function extend(node, children) {
  for (const child of children.flat(Infinity)) {
    if (child?.constructor === Object) setAttributes(node, child);
    else if (child instanceof Promise) node.append(awaited(child));
    else if (child || child === 0) node.append(child);
  }
  return node;
}

function make(create, selector, children) {
  const [tag, ...classes] = selector.split(".");
  const node = create(tag);
  if (classes.length) node.classList.add(...classes);
  return extend(node, children);
}

export const el = (selector, ...children) => make((tag) => document.createElement(tag), selector, children);

export const svg = (selector, ...children) =>
  make((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag), selector, children);

export const button = (label, onclick, ...more) => el("button", { type: "button", onclick }, label, more);

export function fill(node, ...children) {
  node.replaceChildren();
  return extend(node, children);
}

// Resolves when every promised child is in its place.
export async function settled() {
  while (pending.size) await Promise.all(pending);
}
