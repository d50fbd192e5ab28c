// Links to the views.

import { address } from "../app/address.js";
import { session } from "../app/session.js";
import { el } from "./dom.js";
import { breakable, figure } from "./words.js";

export const link = (href, ...children) => el("a", { href }, children);

export const frameLink = (name, ...query) =>
  name === null
    ? link(address("unframed", ...query), { class: "none" }, "no frame")
    : link(address(["frame", name], ...query), { class: "name" }, breakable(name));

export const verbLink = (verb, ...query) => link(address(["verb", verb], ...query), el("bdi", verb));
export const documentLink = (doc, ...query) =>
  link(address(["document", doc], ...query), { class: "opens" }, el("bdi", doc));
export const familyLink = (name) => link(address(["family", name]), breakable(name));
export const usesLink = (uses, ...query) => link(address("uses", ...query), figure(uses));

export const berkeleyLink = (name, href) =>
  link(
    href,
    { class: "outside", target: "_blank", rel: "noreferrer", title: "Its page at FrameNet" },
    breakable(name),
  );

// A word with its count, as a link.
export const tally = (href, word, uses, ...more) =>
  link(href, { class: "tally" }, more, el("bdi", word), " ", el("span.count", figure(uses)));

// Where no frame is known, "new" would say nothing.
export const kindOf = (frame) => (frame.known ? "known" : session.overview.known ? "new" : null);
export const kindTag = (frame) => kindOf(frame) && el(`span.tag.${kindOf(frame)}`, kindOf(frame));
