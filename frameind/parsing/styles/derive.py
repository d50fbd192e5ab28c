"""Makes the table that ``words.py`` reads.

python -m frameind.parsing.styles.derive WordNet-3.0/dict
"""

from __future__ import annotations

import gzip
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from frameind.parsing.styles.words import TABLE

# By the numbers of WordNet's lexicographer files.
_KINDS = {
    **dict.fromkeys((13, 20, 27), "stuff"),
    **dict.fromkeys((5, 6, 8, 18), "thing"),
    **dict.fromkeys((4, 11, 19, 22, 26), "event"),
}
_PERSON = 18
_FRAMES_WITH_OBJECT = {5, 8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 24, 25, 30, 31}
_CLASSES = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}


def read_senses(folder: Path) -> Iterator[tuple[str, str, int, float, set[int]]]:
    """Each sense's spelling, word class, file and verb frames, weighted by its tagged uses plus one."""
    uses = {}
    for line in (folder / "index.sense").read_text().splitlines():
        key, offset, _, count = line.split()
        lemma, _, code = key.partition("%")
        uses[lemma, _CLASSES[code[0]], offset] = int(count)
    for pos in ("noun", "verb", "adj", "adv"):
        for line in (folder / f"data.{pos}").read_text().splitlines():
            if line[0].isdigit():
                fields = (entry := line.partition("|")[0]).split()
                frames = {int(number) for number in re.findall(r"\+ (\d\d) [0-9a-f]{2}(?= )", entry)}
                for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]:
                    word = word.partition("(")[0]
                    weight = 1 + uses.get((word.lower(), pos, fields[0]), 0)
                    yield word.replace("_", " "), pos, int(fields[1]), weight, frames


def make_rows(folder: Path) -> Iterator[str]:
    weights: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    names: dict[str, Counter[str]] = defaultdict(Counter)
    for word, pos, file, uses, frames in read_senses(folder):
        parts, key = word.split(), word.lower()
        if file == _PERSON and len(parts) > 1 and word.istitle() and parts[0].isalpha():
            names[parts[0].lower()][parts[0]] += 1  # WordNet lists few first names by themselves.
        if len(parts) > 2 or not all(map(str.isalpha, parts)) or (len(parts) == 2 and pos != "noun"):
            continue
        if word != key:
            names[key][word] += int(uses)
            continue
        weights[key][pos] += uses
        if pos == "noun":
            weights[key][_KINDS.get(file, "")] += uses
        elif pos == "verb":
            weights[key]["object"] += uses * len(frames & _FRAMES_WITH_OBJECT) / len(frames)
    verbs = {word for word, weight in weights.items() if weight["verb"]}
    common = set(weights)
    for key in sorted(common | set(names)):
        own = weights[key]
        noun, verb, other = own["noun"], own["verb"], own["adj"] + own["adv"]
        name = names[key].most_common(1)[0][0] if names[key].total() > noun + verb + other else ""
        if " " in key and (common if name else verbs).isdisjoint(key.split()):
            continue
        kind = max(("stuff", "thing", "event"), key=own.__getitem__)
        if " " in key:
            yield f"{key}\t{name}\t{noun:.0f}\t0\t0\t\t0"
        else:
            kind, transitive = kind if own[kind] else "", 100 * own["object"] / (verb or 1)
            yield f"{key}\t{name}\t{noun:.0f}\t{verb:.0f}\t{other:.0f}\t{kind}\t{transitive:.0f}"
    for pos in ("noun", "verb", "adj"):
        for line in (folder / f"{pos}.exc").read_text().splitlines():
            form, base, *_ = line.split()
            if form.isalpha() and base in common and form != base:
                yield f"{form}/{pos}\t{base}"


if __name__ == "__main__":
    TABLE.write_bytes(gzip.compress("\n".join(make_rows(Path(sys.argv[1]))).encode(), mtime=0))
