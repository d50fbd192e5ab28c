"""Training for ``frames=learned``: frames that are known for some verbs teach the grouping of others."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from frameind.clustering import AtDistance
from frameind.corpus import Corpus
from frameind.encoders import Extractor, Target, Transformer
from frameind.errors import InputError
from frameind.evaluation.metrics import score
from frameind.features import HiddenStates
from frameind.hardware import is_first_rank
from frameind.induction.frames.baselines import numbered
from frameind.induction.frames.default import COMPANION_LAYER, CUT, companion_for
from frameind.induction.frames.learned import FrameModel, Learned
from frameind.induction.frames.merging import best_distance
from frameind.training.schedule import Example, Schedule
from frameind.training.task import Outcome

if TYPE_CHECKING:
    from pytorch_lightning.loggers import Logger

    from frameind.encoders.module import EncoderModule

# Dev is scored after every epoch, on this many uses of each pair of lemma and frame.
DEV_PER_UNIT = 5


@dataclass(frozen=True)
class FrameTraining:
    method: Learned
    """What will use the model, and so what the cut is chosen for."""
    schedule: Schedule
    base: str = "auto"
    blocks: int = 4
    """This many are tuned, from the one that gives the verb's vector down."""
    window: int = 8
    resume: str | None = None

    needs_dev = True

    def __post_init__(self) -> None:
        if self.blocks < 1:
            raise InputError("task.blocks must be 1 or more")

    def __call__(
        self, corpus: Corpus, dev: Corpus | None, extractor: Extractor, folder: Path, logger: Logger | None
    ) -> Outcome:
        assert dev is not None
        taught, held_out = _labelled(corpus, "The corpus"), _labelled(dev, "data.dev")
        taught = _without(taught, held_out)
        base = companion_for(
            self.base, corpus.language, self.method.pattern_language, key="task.base"
        ).pinned()
        layer = max(round(COMPANION_LAYER * base.depth()), 1)
        weights, metrics = self._fit(base, layer, taught, held_out, extractor, folder, logger)

        model = FrameModel(base, weights, layer, CUT)
        senses, tree = replace(self.method, model=model).tree(dev.unlabelled(), extractor)
        gold = dev.gold().frames
        known = np.where([frame is None for frame in gold], -1, numbered(gold))
        cut = best_distance(tree, senses, known, CUT)
        if is_first_rank():
            replace(model, cut=cut).save(folder / "model")
        found = AtDistance(cut)(tree)[senses]
        scores = score(known[known >= 0].tolist(), found[known >= 0].tolist())
        return Outcome({"examples": len(taught.uses), **metrics, "cut": cut, "dev": scores})

    def _fit(
        self,
        base: Transformer,
        layer: int,
        taught: Corpus,
        dev: Corpus,
        extractor: Extractor,
        folder: Path,
        logger: Logger | None,
    ) -> tuple[dict[str, np.ndarray], dict[str, Any]]:
        from frameind.training.frame_metric import FrameMetric
        from frameind.training.tuning import find_checkpoint, fit

        checkpoint = find_checkpoint(self.resume, "frames") if self.resume else None
        encoder = base.load()
        if not encoder.blocks():
            raise InputError(
                f"task.base: the layers of {base.name} share their weights, so some cannot be tuned"
            )
        examples = _examples(encoder, taught, self.window)
        scored = _examples(encoder, _few_of_each_unit(dev), self.window)
        metric = FrameMetric(
            encoder, range(max(layer - self.blocks, 0), layer), examples, scored, self.schedule
        )
        fit(metric, self.schedule.epochs, extractor.hardware, folder, checkpoint, logger)
        return metric.tuned_weights(), {"best_epoch": int(metric.best_epoch)}


def _labelled(corpus: Corpus, name: str) -> Corpus:
    frames = corpus.gold().frames
    if (count := len(set(frames) - {None})) < 2:
        raise InputError(
            f"{name} has verbs of {count} frame(s), and task=frames needs two or more. "
            "Labels marked as induced do not count."
        )
    return corpus.select(index for index, frame in enumerate(frames) if frame is not None)


def _without(corpus: Corpus, dev: Corpus) -> Corpus:
    """Dev may be a part of the corpus, as in the demo and in SemEval's data."""
    places = {(use.sentence.text, use.predicate.spans) for use in dev.uses}
    kept = (i for i, use in enumerate(corpus.uses) if (use.sentence.text, use.predicate.spans) not in places)
    return _labelled(corpus.select(kept), "Without the uses that are in data.dev, the corpus")


def _few_of_each_unit(corpus: Corpus) -> Corpus:
    units: dict[tuple[str, str | None], list[int]] = defaultdict(list)
    for index, use in enumerate(corpus.uses):
        units[use.predicate.lemma, use.predicate.frame].append(index)
    return corpus.select(index for unit in units.values() for index in unit[:: -(-len(unit) // DEV_PER_UNIT)])


def _examples(encoder: EncoderModule, corpus: Corpus, window: int) -> list[Example]:
    from frameind.encoders.batching import inputs_for

    targets = HiddenStates(word="all", window=window).targets(corpus)
    places: dict[Target, tuple[np.ndarray, int, int]] = {
        spot.target: (item.ids, spot.first, spot.last)
        for item in inputs_for(encoder, dict.fromkeys(targets))
        for spot in item.spots
    }
    labels = zip(numbered(corpus.gold().frames), numbered(corpus.lemmas), strict=True)
    return [Example(*places[target], *label) for target, label in zip(targets, labels, strict=True)]
