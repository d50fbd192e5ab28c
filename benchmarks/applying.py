"""How well a saved lexicon labels text, on FrameNet's full text.

    python benchmarks/applying.py framenet_v17 --split test [frames=cluster …]
    python benchmarks/applying.py framenet_v17 --split dev --tune

Gold labels only score the results. The halves are alternate documents in the order of their names.
"""

import argparse
from collections import Counter, defaultdict
from itertools import pairwise, product, starmap
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml

from frameind import parsing, runs
from frameind.config import building, wiring
from frameind.corpus import Corpus, Labels
from frameind.evaluation.metrics import score
from frameind.lexicon.labelling import apply_lexicon
from frameind.lexicon.nearest import NearestSense


class Run(NamedTuple):
    result: runs.Induction

    def apply(self, corpus: Corpus, fits: NearestSense | None) -> Corpus:
        return apply_lexicon(self.result.lexicon, corpus.unlabelled(), self.result.extractor, fits).annotated


def induce(settings, corpus: Corpus) -> Run:
    return Run(wiring.run_induction(settings, [], lambda *_: corpus))


def halves(corpus: Corpus) -> list[Corpus]:
    documents = sorted({use.sentence.doc for use in corpus.uses})
    return [Corpus([s for s in corpus.sentences if s.doc in documents[start::2]]) for start in (0, 1)]


def agreement(run: Run, fits: NearestSense | None) -> dict[str, float]:
    again = run.apply(run.result.corpus, fits).labels()
    return {
        task: 100 * np.mean([old == new for old, new in zip(before, after, strict=True)])
        for task, before, after in zip(Labels._fields, run.result.labels, again, strict=True)
    }


def transfer(source: Run, target: Run, fits: NearestSense | None) -> dict[str, float]:
    corpus = target.result.corpus
    gold, frames = corpus.gold().frames, source.apply(corpus, fits).labels().frames
    known = np.isin(corpus.lemmas, source.result.corpus.lemmas)
    framed = np.array([frame is not None for frame in frames])
    applied = [frame or (lemma,) for frame, lemma in zip(frames, corpus.lemmas, strict=True)]
    return {
        "uses": len(gold),
        "F1 applied": score(gold, applied)["bcubed_f1"],
        "F1 induced": score(gold, target.result.labels.frames)["bcubed_f1"],
        "F1 lemmas": score(gold, corpus.lemmas)["bcubed_f1"],
        "% known": 100 * known.mean(),
        "% of known framed": 100 * framed[known].mean(),
        "% of new framed": 100 * framed[~known].mean(),
    }


def reliability(source: Run, target: Run, fits: NearestSense | None) -> list[tuple[float, bool]]:
    """Each framed use's confidence, and whether its gold frame is that frame's commonest, or its name."""
    golds = defaultdict(Counter)
    for frame, gold in zip(source.result.labels.frames, source.result.corpus.gold().frames, strict=True):
        golds[frame][gold] += 1
    corpus = target.result.corpus
    predicates = [use.predicate for use in source.apply(corpus, fits).uses]
    return [
        (
            predicate.extra["confidence"],
            max(golds[predicate.frame], key=golds[predicate.frame].get, default=predicate.frame) == gold,
        )
        for predicate, gold in zip(predicates, corpus.gold().frames, strict=True)
        if predicate.frame
    ]


def show(title: str, figures: dict[str, float]) -> None:
    print(f"{title}: " + ", ".join(f"{name} {round(value, 2):g}" for name, value in figures.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("framenet", type=Path)
    parser.add_argument("overrides", nargs="*", metavar="KEY=VALUE")
    parser.add_argument("--split", choices=("dev", "test"), default="dev")
    parser.add_argument("--tune", action="store_true", help="try a grid of thresholds")
    options = parser.parse_intermixed_args()
    if options.tune and options.split != "dev":
        parser.error("thresholds are chosen on dev")
    data = {"data": "framenet_fulltext", "data.path": options.framenet, "data.split": options.split}
    typed = {key: yaml.safe_load(value) for key, value in (item.split("=", 1) for item in options.overrides)}
    settings = building.compose("induce", data | {"lexicon.sample": 0} | typed)
    corpus = parsing.load(building.build(settings, "data"), Path(settings.cache_dir))
    whole, first, second = (induce(settings, part) for part in (corpus, *halves(corpus)))
    ways = {"first half to second": (first, second), "second half to first": (second, first)}

    if options.tune:
        for fits in starmap(NearestSense, product((0, 0.1, 0.2, 0.3), (0.3, 0.35, 0.4, 0.45, 0.5, 0.55, 1))):
            one, other = (transfer(*pair, fits) for pair in ways.values())
            show(str(fits), {name: (one[name] + other[name]) / 2 for name in one})
        return
    fits = None  # The lexicon's own proposer.
    show("% with the same label on the lexicon's own text", agreement(whole, fits))
    for title, pair in ways.items():
        show(title, transfer(*pair, fits))
    confidence, right = np.array([case for pair in ways.values() for case in reliability(*pair, fits)]).T
    for low, high in pairwise((0, 0.5, 0.7, 0.9, 1)):
        if (band := (low < confidence) & (confidence <= high)).any():
            show(f"confidence {low} to {high}", {"uses": band.sum(), "% right": 100 * right[band].mean()})


if __name__ == "__main__":
    main()
