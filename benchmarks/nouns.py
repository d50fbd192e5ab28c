"""How well event nouns are found in raw sentences, against the triggers of MAVEN and CG.

python -m benchmarks.nouns CORPORA SPLIT
"""

import argparse
import json
from pathlib import Path

from frameind import parsing


def count(path: Path) -> tuple[int, int, int, int]:
    """The gold noun triggers, those of them that were found, the nouns found, and those that are triggers."""
    records = [json.loads(line) for line in path.read_bytes().splitlines()]
    gold = {(n, p["spans"][0][1]): p["pos"] for n, record in enumerate(records) for p in record["predicates"]}
    found = {
        (int(sentence.doc), sentence.offset + predicate.spans[0][1])
        for _, sentence, predicate in parsing.from_records([record["text"] for record in records]).uses
        if predicate.pos == "NOUN"
    }
    nouns = {place for place, pos in gold.items() if pos == "NOUN"}
    return len(nouns), len(nouns & found), len(found), len(found & gold.keys())


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument("corpora", type=Path)
    options.add_argument("split", choices=("dev", "test"))
    chosen = options.parse_args()
    counts = {
        name: count(chosen.corpora / "events" / f"{name.lower()}.{chosen.split}.jsonl")
        for name in ("MAVEN", "CG")
    }
    counts["both"] = tuple(map(sum, zip(*counts.values(), strict=True)))
    print("| corpus | noun triggers | nouns found | recall | precision |\n|---|--:|--:|--:|--:|")
    for name, (gold, recalled, found, right) in counts.items():
        print(f"| {name} | {gold:,} | {found:,} | {100 * recalled / gold:.1f} | {100 * right / found:.1f} |")


if __name__ == "__main__":
    main()
