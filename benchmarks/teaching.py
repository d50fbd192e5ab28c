"""How well ``frameind teach`` learns two schemas, how long it takes, and what it costs FrameNet's frames.

python -m benchmarks.teaching CORPORA WORK test                      all the rows
python -m benchmarks.teaching CORPORA WORK dev maintie-100 phee-100  some of them
"""

import argparse
import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from benchmarks.harness import command, measure
from frameind import formats
from frameind.corpus import Sentence
from frameind.corpus.views import to_corpus
from frameind.encoders import Extractor
from frameind.engine import Engine
from frameind.evaluation.alignment import align_answer
from frameind.evaluation.spans import score_spans
from frameind.formats import framenet, reading, records
from frameind.lexicon.edition import Edition
from frameind.lexicon.labelling import label
from frameind.lexicon.places import overlap
from frameind.lexicon.provenance import load_encoder
from frameind.lexicon.taught_uses import lay_taught
from frameind.parsing.parts import Sizes, analyse_input
from frameind.runs.folder import open_lexicon

ROWS = {"phee-100": ("phee", 100), "maintie-100": ("maintie", 100), "phee-all": ("phee", None)}
"""The files are shuffled, so their first lines are a random sample."""


def read_raw(edition: Edition, gold: Sequence[Sentence], cache: Path) -> list[list[Sentence]]:
    """The gold sentences as the lexicon labels their raw text, without its taught events and with them."""
    provenance, taught = edition.contents.provenance, edition.contents.taught
    extractor = Extractor(load_encoder(provenance.encoder, cache), cache)
    untaught = Edition.of(replace(edition.contents.without_frames(taught.exclusive), taught=None))
    source, texts = provenance.complete(formats.Source()), [sentence.text for sentence in gold]
    text = analyse_input(source, cache, Sizes(), Engine(), texts=texts)
    before = [label(untaught, part.read(), extractor) for part in text.parts]
    after = [lay_taught(taught, part, extractor.hardware) for part in before]
    answers = ([s for part in parts for s in to_corpus(part).sentences] for parts in (before, after))
    pairs = (zip(align_answer(gold, answer), gold, strict=True) for answer in answers)
    return [[found or own.having(()) for found, own in aligned] for aligned in pairs]


def score_framenet(gold: Sequence[Sentence], answer: Sequence[Sentence]) -> float:
    """Frame, element and words. FrameNet leaves many verbs unmarked, so only the marked ones count."""
    marked = [
        own.having(
            tuple(p for p in found.predicates if any(overlap(p.spans, q.spans) for q in own.predicates))
        )
        for own, found in zip(gold, answer, strict=True)
    ]
    return score_spans(gold, marked)["arguments"]["exact"]["f1"]


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument("corpora", type=Path)
    options.add_argument("work", type=Path, help="a folder for the runs and their cache")
    options.add_argument("split", choices=("dev", "test"))
    options.add_argument("rows", nargs="*", default=list(ROWS), help=", ".join(ROWS))
    options.add_argument("--every", type=int, default=1, help="read only every nth sentence of FrameNet")
    chosen = options.parse_args()
    schemas, cache = chosen.corpora / "schemas", chosen.work / "cache"
    cache.mkdir(parents=True, exist_ok=True)
    source = formats.Source(
        framenet.read_fulltext, chosen.corpora / "framenet_v17", f"standard_{chosen.split}"
    )
    general = [s for s in reading.read_corpus(source).sentences if s.predicates][:: chosen.every]

    print(
        "| taught from | events | arguments | exact arguments | FrameNet, before and after | seconds | CPU |"
    )
    print("|---|--:|--:|--:|--:|--:|--:|")
    for row in chosen.rows:
        (name, count), run, examples = ROWS[row], chosen.work / row, chosen.work / f"{row}.jsonl"
        examples.write_bytes(
            b"".join((schemas / f"{name}.train.jsonl").read_bytes().splitlines(True)[:count])
        )
        keys = f"data.path={examples}", f"hydra.run.dir={run}", f"cache_dir={cache}", "logger=none"
        timed = measure(row, command, "teach", *keys)
        edition = open_lexicon(run).edition
        lines = (schemas / f"{name}.{chosen.split}.jsonl").read_bytes().splitlines()
        gold = [records.decode(json.loads(line)) for line in lines]
        # An event of a frame that the examples lack counts as missed.
        frames = {*edition.frames, *(event.frame for sentence in gold for event in sentence.predicates)}
        scores = score_spans(gold, read_raw(edition, gold, cache)[1], frames)
        figures = [scores["events"]["lenient"], scores["arguments"]["lenient"], scores["arguments"]["exact"]]
        before, after = (score_framenet(general, answer) for answer in read_raw(edition, general, cache))
        cells = [row, *(f"{figure['f1']:.1f}" for figure in figures), f"{before:.1f}, {after:.1f}"]
        print(f"| {' | '.join(cells)} | {timed.seconds:.0f} | {timed.cpu_seconds:.0f} |", flush=True)


if __name__ == "__main__":
    main()
