// Which frames set a group of documents apart from the rest, as workbench/questions/contrasts.py has it.

import { GROUP_KEY, keep } from "../../app/address.js";
import { countDocuments, dimension, tally } from "./counts.js";
import { compareCodes, findFrame } from "./data.js";
import { select } from "./selection.js";

// G² of a 2 × 2 table (Dunning, 1993), negative if the frame is rarer in the group.
function measureScore(inside, of, rest, restOf) {
  const [all, having] = [of + restOf, inside + rest];
  const term = (seen, row, column) => (seen ? seen * Math.log((seen * all) / (row * column)) : 0);
  const total =
    term(inside, of, having) +
    term(of - inside, of, all - having) +
    term(rest, restOf, having) +
    term(restOf - rest, restOf, all - having);
  return Number((2 * Math.max(total, 0) * Math.sign(inside * restOf - rest * of)).toFixed(9)) + 0;
}

function contrast(data, members, counted, leftOut = []) {
  const group = new Set(members.uses.map((use) => data.uses.doc[use]));
  const [of, restOf] = [group.size, new Set(data.uses.doc).size - group.size];
  const describe = ({ code, value, members: uses }) => {
    const documents = countDocuments(
      data,
      uses.filter((use) => group.has(data.uses.doc[use])),
    );
    const rest = countDocuments(data, uses) - documents;
    const ratio = rest * of ? (documents * restOf) / (rest * of) : null;
    return {
      code,
      frame: value,
      documents,
      of,
      rest,
      rest_of: restOf,
      ratio,
      score: measureScore(documents, of, rest, restOf),
    };
  };
  const frames = tally(data, counted, dimension(data, "frame")).filter(
    (row) => row.code && !leftOut.includes(row.value),
  );
  const rows = frames.map(describe).sort((a, b) => b.score - a.score || compareCodes(a.code, b.code));
  return { rows, finish: ({ code, ...row }) => row };
}

export function listMarks(data, query) {
  const [members, counted] = [true, false].map((wanted) =>
    select(
      data,
      keep(query, (key) => GROUP_KEY.test(key) === wanted),
    ),
  );
  // A column may vary within a document, whose other uses are then neither the group's nor the rest's.
  const [own, group] = [new Set(members.uses), new Set(members.uses.map((use) => data.uses.doc[use]))];
  const uses = counted.uses.filter((use) => own.has(use) || !group.has(data.uses.doc[use]));
  return contrast(data, members, { ...counted, uses });
}

export function listTogether(data, query) {
  const named = query.getAll("frame").map((name) => findFrame(data, name));
  return contrast(data, select(data, query), select(data, new URLSearchParams()), named);
}
