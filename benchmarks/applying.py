"""How well a lexicon labels text, on FrameNet's full text or on a file with gold frames.

    python benchmarks/applying.py framenet_v17 --split test [frames=cluster …]
    python benchmarks/applying.py framenet_v17 --split dev --tune known=none
    python benchmarks/applying.py events/maven.dev.jsonl

Gold labels only score the results. The halves are alternate documents in the order of their names.
"""

import argparse
from collections import Counter, defaultdict
from itertools import pairwise, starmap
from pathlib import Path

import numpy as np
import yaml

from frameind import parsing
from frameind.config import building, wiring
from frameind.corpus import Corpus, Labels
from frameind.corpus.views import to_corpus, to_part
from frameind.evaluation.metrics import score
from frameind.induction.pipeline import Stopwatch
from frameind.lexicon import nearest
from frameind.lexicon.labelling import label
from frameind.runs.fitting import Fit, fit


def apply(run: Fit, corpus: Corpus) -> Corpus:
    return to_corpus(label(run.lexicon, to_part(corpus), run.extractor))


def halves(corpus: Corpus) -> list[Corpus]:
    documents = sorted({use.sentence.doc for use in corpus.uses})
    return [Corpus([s for s in corpus.sentences if s.doc in documents[start::2]]) for start in (0, 1)]


def agreement(run: Fit) -> dict[str, float]:
    again = apply(run, run.corpus).labels()
    return {
        task: 100 * np.mean([old == new for old, new in zip(before, after, strict=True)])
        for task, before, after in zip(Labels._fields, run.labels, again, strict=True)
        if before
    } | {"% kept as exceptions": 100 * len(run.lexicon.contents.exceptions) / len(run.corpus.uses)}


def transfer(source: Fit, target: Fit) -> dict[str, float]:
    corpus = target.corpus
    gold, frames = corpus.gold().frames, apply(source, corpus).labels().frames
    known = np.isin(corpus.lemmas, source.corpus.lemmas)
    framed = np.array([frame is not None for frame in frames])
    applied = [frame or (lemma,) for frame, lemma in zip(frames, corpus.lemmas, strict=True)]
    return {
        "uses": len(gold),
        "F1 applied": score(gold, applied)["bcubed_f1"],
        "F1 induced": score(gold, target.labels.frames)["bcubed_f1"],
        "F1 lemmas": score(gold, corpus.lemmas)["bcubed_f1"],
        "% known": 100 * known.mean(),
        "% of known framed": 100 * framed[known].mean(),
        "% of new framed": 100 * framed[~known].mean(),
    }


def reliability(source: Fit, target: Fit) -> list[tuple[float, bool]]:
    """Each framed use's confidence, and whether its gold frame is that frame's commonest, or its name."""
    golds = defaultdict(Counter)
    for frame, gold in zip(source.labels.frames, source.corpus.gold().frames, strict=True):
        golds[frame][gold] += 1
    corpus = target.corpus
    predicates = [use.predicate for use in apply(source, corpus).uses]
    return [
        (
            predicate.confidence,
            max(golds[predicate.frame], key=golds[predicate.frame].get, default=predicate.frame) == gold,
        )
        for predicate, gold in zip(predicates, corpus.gold().frames, strict=True)
        if predicate.frame
    ]


def show(title: str, figures: dict[str, float]) -> None:
    print(f"{title}: " + ", ".join(f"{name} {round(value, 2):g}" for name, value in figures.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("overrides", nargs="*", metavar="KEY=VALUE")
    parser.add_argument("--split", choices=("dev", "test"), default="dev")
    parser.add_argument("--tune", action="store_true", help="try a grid of thresholds")
    options = parser.parse_intermixed_args()
    if options.tune and options.split != "dev":
        parser.error("thresholds are chosen on dev")
    framenet = (
        {"data": "framenet_fulltext", "data.split": f"standard_{options.split}"}
        if options.corpus.is_dir()
        else {}
    )
    data = framenet | {"data.path": options.corpus}
    typed = {key: yaml.safe_load(value) for key, value in (item.split("=", 1) for item in options.overrides)}
    settings = building.compose("induce", data | {"lexicon.sample": 0} | typed)
    corpus = parsing.load(building.build(settings, "data"), Path(settings.cache_dir))
    method, _ = wiring.build_method(settings, options.overrides)
    whole, first, second = (fit(method, part, Stopwatch()) for part in (corpus, *halves(corpus)))
    ways = {"first half to second": (first, second), "second half to first": (second, first)}

    if options.tune:
        for limits in map(nearest.Limits, (0.3, 0.35, 0.4, 0.45, 0.5, 0.55, 1)):
            nearest.LIMITS = limits
            one, other = starmap(transfer, ways.values())
            show(str(limits), {name: (one[name] + other[name]) / 2 for name in one})
        return
    show("% with the same label on the lexicon's own text", agreement(whole))
    for title, pair in ways.items():
        show(title, transfer(*pair))
    confidence, right = np.array([case for pair in ways.values() for case in reliability(*pair)]).T
    for low, high in pairwise((0, 0.5, 0.7, 0.9, 1)):
        if (band := (low < confidence) & (confidence <= high)).any():
            show(f"confidence {low} to {high}", {"uses": band.sum(), "% right": 100 * right[band].mean()})


if __name__ == "__main__":
    main()
