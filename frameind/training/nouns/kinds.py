"""Rebuilds the table of the kinds that English nouns name, from the files of WordNet 3.0."""

from __future__ import annotations

import argparse
import lzma
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_ENTITY, _PERSON = "00001740", "00007846"
_ARTIFACTS, _PEOPLE = "06", "18"
"""Numbers of WordNet's topics."""
_PRONOUNS = ("he", "him", "she", "her", "i", "me", "we", "us", "you", "who", "whom")
_RAREST = 0.5
"""Of a sense, against the count of its noun's commonest."""


class Sense(NamedTuple):
    rank: int
    uses: int
    synset: str
    topic: str


def choose_senses(senses: list[Sense]) -> list[Sense]:
    """The first, the first artifact and the common ones. Only the first may be a person: a blade is none."""
    first, *others = sorted(senses)
    least = max(1, _RAREST * max(sense.uses for sense in senses))
    artifacts = [sense for sense in sorted(senses) if sense.topic == _ARTIFACTS]
    return [first, *artifacts[:1], *(s for s in others if s.uses >= least and s.topic != _PEOPLE)]


def list_lines(wordnet: Path) -> Iterator[str]:
    """A line for each kind, under the kind that it belongs to: a tab for each level, and then its names."""
    words, hyponyms = {}, {}
    for line in (wordnet / "data.noun").read_text("utf-8").splitlines():
        if not line.startswith(" "):
            fields = line.partition("|")[0].split()
            words[fields[0]] = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
            hyponyms[fields[0]] = [fields[n + 1] for n, field in enumerate(fields) if field == "~"]
    senses = defaultdict(list)
    for key, synset, rank, uses in map(str.split, (wordnet / "index.sense").read_text("utf-8").splitlines()):
        noun, _, place = key.partition("%")
        if place[0] == "1" and noun in words[synset] and noun not in _PRONOUNS:  # A name has a capital there.
            senses[noun].append(Sense(int(rank), int(uses), synset, place[2:4]))
    names = defaultdict(list, {_PERSON: list(_PRONOUNS)})
    for noun, own in senses.items():
        for sense in choose_senses(own):
            if "_" not in noun or hyponyms[sense.synset]:  # A head word is one word.
                names[sense.synset].append(noun.replace("_", " ").replace("-", ""))

    def descend(synset: str, level: int) -> Iterator[str]:
        if synset in names:
            yield "\t" * level + ",".join(dict.fromkeys(names[synset]))
        for child in hyponyms[synset]:
            yield from descend(child, level + (synset in names))

    return descend(_ENTITY, 0)


if __name__ == "__main__":
    options = argparse.ArgumentParser("python -m frameind.training.nouns.kinds", description=__doc__)
    options.add_argument("wordnet", type=Path, help="WordNet's folder, unpacked")
    options.add_argument("table", type=Path, help="the file to write")
    chosen = options.parse_args()
    chosen.table.write_bytes(lzma.compress("\n".join(list_lines(chosen.wordnet)).encode()))
