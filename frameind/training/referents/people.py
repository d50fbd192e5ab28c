"""The nouns that mean a person, by WordNet's senses and their counts."""

from collections import defaultdict
from pathlib import Path

from frameind.errors import InputError
from frameind.parsing.referents.pairs import MOSTLY, SOMETIMES

_NOUN, _PERSON = "1:", "1:18:"
"""The starts of a sense's key."""


def list_people(folder: Path) -> dict[str, int]:
    """``folder`` is WordNet's. Names are left out, or a crane would be a poet."""
    if not (folder / "index.sense").is_file():
        raise InputError(f"There is no {folder / 'index.sense'}.")
    names = {line[:8] for line in (folder / "data.noun").read_text("utf-8").splitlines() if " @i " in line}
    senses = defaultdict(list)
    for line in (folder / "index.sense").read_text("utf-8").splitlines():
        key, synset, rank, count = line.split()
        noun, _, kind = key.partition("%")
        if kind.startswith(_NOUN) and noun.replace("-", "").isalpha() and synset not in names:
            senses[noun.replace("-", "")].append((int(count) + 1 / int(rank), kind.startswith(_PERSON)))
    shares = {
        noun: sum(n for n, is_person in own if is_person) / sum(n for n, _ in own)
        for noun, own in senses.items()
    }
    return {noun: MOSTLY if share >= 0.4 else SOMETIMES for noun, share in shares.items() if share}
