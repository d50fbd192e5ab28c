"""The kinds of thing that English nouns name, from WordNet."""

import lzma
from collections.abc import Mapping
from functools import cache
from importlib.resources import files


@cache
def read_kinds() -> Mapping[str, tuple[str, ...]]:
    """For each English noun, its synonyms and all that it is a kind of. training/nouns/kinds.py writes it."""
    text = lzma.decompress((files("frameind.parsing.nouns") / "kinds.txt.xz").read_bytes()).decode()
    kinds: dict[str, tuple[str, ...]] = {}
    above: list[tuple[str, ...]] = [()]
    for line in text.splitlines():
        names, level = line.lstrip("\t").split(","), line.count("\t")
        above[level + 1 :] = [(*above[level], *names)]
        for name in names:
            kinds[name] = kinds.get(name, ()) + above[-1]
    return kinds
