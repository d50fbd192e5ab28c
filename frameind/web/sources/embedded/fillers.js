// A frame's slots, and the head words that fill them.

import { dimension, listUnder, tally } from "./counts.js";
import { compareCodes, findFrame } from "./data.js";
import { select } from "./selection.js";

const FILLERS_SHOWN = 8;

export function listSlots(data, query) {
  const [selection, slot] = [select(data, query), dimension(data, "slot")];
  const [fillers, realisations, roles] = ["filler", "realisation", "role"].map((key) =>
    listUnder(tally(data, selection, slot, dimension(data, key))),
  );
  const described = new Map(data.frames.get(findFrame(data, query.get("frame")))?.slots);
  const finish = ({ value, members }) => ({
    slot: value,
    uses: members.length,
    core_type: described.get(value)?.[0] ?? null,
    definition: described.get(value)?.[1] ?? null,
    definition_source: described.get(value)?.[2] ?? null,
    fillers: fillers.get(value).slice(0, FILLERS_SHOWN),
    filler_count: fillers.get(value).length,
    realisations: realisations.get(value),
    roles: roles.get(value),
  });
  return { rows: tally(data, selection, slot).filter((row) => row.code), finish };
}

// The head words, the commonest first, and their groups, each named after its first word.
function groupFillers(data, query) {
  const words = tally(data, select(data, query), dimension(data, "filler")).filter((row) => row.code);
  const groups = new Map();
  const rows = words.map(({ code, value, members }) => {
    if (!groups.has(data.groups[code]))
      groups.set(data.groups[code], { code, group: value, members: new Set(), fillers: [] });
    const group = groups.get(data.groups[code]);
    for (const use of members) group.members.add(use);
    group.fillers.push([value, members.length]);
    return { filler: value, uses: members.length, group: group.group };
  });
  return { rows, groups: [...groups.values()] };
}

export const listFillers = (data, query) => ({ rows: groupFillers(data, query).rows });

// A use with two of a group's words counts once for the group.
export function listGroups(data, query) {
  const rows = groupFillers(data, query).groups.sort(
    (a, b) => b.members.size - a.members.size || compareCodes(a.code, b.code),
  );
  return { rows, finish: ({ group, members, fillers }) => ({ group, uses: members.size, fillers }) };
}
