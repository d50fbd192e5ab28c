"""The figures of the known frames that are no plain B-cubed F1 of one run."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from unittest.mock import patch

import numpy as np

from benchmarks.work import Work
from frameind.corpus import Corpus
from frameind.encoders import Extractor
from frameind.evaluation.bootstrap import bootstrap
from frameind.evaluation.metrics import score
from frameind.hardware import Hardware
from frameind.induction.known import choosing
from frameind.induction.known.elements import name_elements
from frameind.induction.known.model import KnownModel, shipped_model
from frameind.induction.known.pipeline import KnownPipeline
from frameind.induction.known.vectors import read_unit_vectors, request_predicates
from frameind.induction.methods import Clusters, Known, Method

Rows = Iterator[Sequence[object]]
SEEDS, DRAWS = 100, 10
LEVELS = (0, 0.5, 0.7, 0.85, 0.95, 1)


class TableAlone(Method):
    """Each verb's frame with the most exemplars, or a frame of its own. It needs no encoder."""

    def __call__(self, corpus: Corpus, extractor: Extractor, known: Known = None) -> Clusters:
        inventory = shipped_model("en").inventory
        units = (inventory.units_of(lemma, "VERB") for lemma in corpus.lemmas)
        return [
            max(own, key=lambda unit: unit.exemplars).frame if own else (lemma,)
            for lemma, own in zip(corpus.lemmas, units, strict=True)
        ]


def save_attested(folder: Path) -> None:
    """The shipped model without the units that have no exemplars."""
    model = shipped_model("en")
    units = [unit for unit in model.inventory.units if unit.exemplars]
    running = np.array([model.running_vectors[unit] for unit in units if unit.running], np.float16)
    inventory = replace(model.inventory, units=units)
    replace(model, inventory=inventory, arrays={**model.arrays, "running": running}).save(folder)


def share(right: Sequence[bool], lemmas: Sequence[str]) -> str:
    """A percentage, with its 95% interval from a bootstrap over lemmas."""
    names, owners = np.unique(np.array(lemmas, object), return_inverse=True)
    times = np.random.default_rng(1337).multinomial(len(names), [1 / len(names)] * len(names), 2000)
    drawn = 100 * (times @ np.bincount(owners, right)) / (times @ np.bincount(owners))
    return "{:.1f}% ({:.1f} to {:.1f})".format(100 * np.mean(right), *np.percentile(drawn, [2.5, 97.5]))


def _extractor(work: Work, model: KnownModel) -> Extractor:
    return Extractor(model, work.folder / "cache", Hardware(enable_progress_bar=False))


def _field(folder: Path, key: str) -> list[object]:
    lines = (folder / "annotations.jsonl").read_bytes().splitlines()
    return [predicate.get(key) for line in lines for predicate in json.loads(line)["predicates"]]


def names(work: Work) -> Rows:
    yield ["what is named", "by", "right"]
    corpus = work.corpus("standard", "test")
    for title, run in (
        ("the table alone", "table"),
        ("**known frames**", "known"),
        ("the same, without the units that have no exemplars", "attested"),
    ):
        found = _field(work.suite_run(f"standard/{run}"), "frame")
        yield [
            "frames",
            title,
            share(list(map(str.__eq__, corpus.gold().frames, found)), corpus.lemmas),
        ]

    model = shipped_model("en")
    extractor, gold, blind = _extractor(work, model), corpus.gold(), corpus.unlabelled()
    vectors = read_unit_vectors(request_predicates(blind), extractor)
    found = name_elements(blind, vectors, gold.frames, model, extractor).names
    lemmas = [corpus.lemmas[filler.owner] for filler in corpus.fillers]
    right = share(list(map(str.__eq__, gold.slots, found)), lemmas)
    yield ["elements, given the spans and gold frames", "**known frames**", right]

    corpus, model = work.corpus("latvian", "test"), shipped_model("lv")
    labels, notes, *_ = KnownPipeline()(corpus, _extractor(work, model))
    for title, count in (("the nearest Berkeley frame", 1), ("it or one of three runners-up", 4)):
        right = [
            g in list(notes[f].framenet)[:count]
            for g, f in zip(corpus.gold().frames, labels.frames, strict=True)
        ]
        yield ["frames, Latvian", title, share(right, corpus.lemmas)]


def seeded(work: Work) -> Rows:
    yield ["corpus", f"B³ F1 with {SEEDS} labelled uses", "standard deviation", "lowest", "highest"]
    corpus, dev, extractor = (
        work.corpus("cg", "test"),
        work.corpus("cg", "dev"),
        _extractor(work, shipped_model("en")),
    )
    draws = (np.random.default_rng(seed).permutation(len(dev.uses))[:SEEDS] for seed in range(DRAWS))
    found = (KnownPipeline()(corpus, extractor, dev.select(draw)).labels.frames for draw in draws)
    scores = [score(corpus.gold().frames, frames)["bcubed_f1"] for frames in found]
    yield [
        "CG",
        *(f"{figure:.1f}" for figure in (np.mean(scores), np.std(scores, ddof=1), min(scores), max(scores))),
    ]


def _run_with_lexicon(work: Work, name: str, known: object) -> Path:
    """Only such a run has confidences."""
    return work.run(f"standard/{name}", "induce", "standard", "test", f"known={known} roles=none slots=none")


def _run_hidden(work: Work) -> Path:
    return _run_with_lexicon(work, "hidden", work.hidden_model())


def hidden(work: Work) -> Rows:
    """The test uses of the frames that a model was trained without."""
    corpus, inventory = work.corpus("standard", "test"), KnownModel.read(work.hidden_model()).inventory
    frames, gold = _field(_run_hidden(work), "frame"), corpus.gold().frames
    yield ["uses", "count", "one frame per lemma", "known frames", "gain", "given a known name"]
    new = np.array([frame not in inventory.frames for frame in gold])
    listed = np.array([bool(inventory.units_of(lemma, "VERB")) for lemma in corpus.lemmas])
    for title, kept in (
        ("**of the hidden frames**", new),
        ("those whose verb has no frame left", new & ~listed),
        ("those whose verb has other frames", new & listed),
        ("of the other frames", ~new),
    ):
        own, lemmas, found = (np.array(c, object)[kept].tolist() for c in (gold, corpus.lemmas, frames))
        before, after = (score(own, system)["bcubed_f1"] for system in (lemmas, found))
        low, high = np.percentile(np.diff(bootstrap(own, [lemmas, found], lemmas), axis=0), [2.5, 97.5])
        gain = f"{after - before:+.2f} ({low:+.1f} to {high:+.1f})"
        named = share([frame in inventory.frames for frame in found], lemmas)
        yield [title, len(own), f"{before:.2f}", f"{after:.2f}", gain, named]


def hidden_cost(work: Work) -> Rows:
    """What it costs the other frames that a listed verb may have a new sense."""
    corpus, model = work.corpus("standard", "test"), KnownModel.read(work.hidden_model())
    kept = [use for use, frame in enumerate(corpus.gold().frames) if frame in model.inventory.frames]
    with patch.object(choosing, "WEIGHTS", replace(choosing.WEIGHTS, unlisted=-100)):
        always = KnownPipeline()(corpus, _extractor(work, model)).labels.frames
    yield ["the other frames' uses", "right name"]
    for title, frames in (
        ("if a listed verb always gets a listed frame", always),
        ("**known frames**", _field(_run_hidden(work), "frame")),
    ):
        right = [frames[use] == corpus.gold().frames[use] for use in kept]
        yield [title, share(right, [corpus.lemmas[use] for use in kept])]


def calibration(work: Work) -> Rows:
    """A new frame is right for a use whose own frame is hidden."""
    yield ["frames", "calibration error", *(f"right at {low} to {high}" for low, high in pairwise(LEVELS))]
    gold = work.corpus("standard", "test").gold().frames
    for title, run, model in (
        ("all", _run_with_lexicon(work, "rated", "framenet"), shipped_model("en")),
        ("a fifth hidden", _run_hidden(work), KnownModel.read(work.hidden_model())),
    ):
        known, confidences = model.inventory.frames, np.array(_field(run, "confidence"), float)
        pairs = zip(gold, _field(run, "frame"), strict=True)
        right = np.array([a == b or (a not in known and b not in known) for a, b in pairs])
        tenths, levels = np.minimum(10 * confidences, 9).astype(int), np.digitize(confidences, LEVELS[1:-1])
        error = np.abs(np.bincount(tenths, right - confidences)).sum() / len(right)
        cells = (right[levels == level] for level in range(len(LEVELS) - 1))
        yield [title, f"{error:.3f}", *(f"{own.mean():.0%} of {len(own)}" for own in cells)]
