"""``train.py task=known``: builds the known frames from a release of FrameNet."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from frameind.corpus import Corpus, Sentence
from frameind.encoders import Extractor, Transformer
from frameind.errors import InputError
from frameind.formats import Source, splits
from frameind.hardware import is_first_rank
from frameind.induction.known.inventory import Inventory
from frameind.parsing.plans import Needs, make_plan
from frameind.training.known.examples import examples_of
from frameind.training.known.lessons import LONGEST_SIDE, Course, plan_lessons
from frameind.training.known.release import read_release
from frameind.training.task import Outcome

if TYPE_CHECKING:
    from pytorch_lightning.loggers import Logger

    from frameind.encoders.transformer import TransformerModule

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class KnownTraining:
    source: Source
    schedule: Course
    base: str
    blocks: int
    hide: int | None = None
    """One frame in so many is left out, with its units, so that it can stand for a new one."""
    resume: str | None = None

    needs_dev = False
    task, split = "known", "dev"

    def __post_init__(self) -> None:
        if self.blocks < 1:
            raise InputError("task.blocks must be 1 or more")
        if self.hide is not None and self.hide < 2:
            raise InputError("task.hide must be null, or 2 or more: 5 hides one frame in five")
        if self.source.split != self.split:
            raise InputError(
                f"task={self.task} reads only the {self.split} documents of the running text. "
                "Leave data.split out."
            )

    def start(self) -> tuple[Path | None, Transformer, TransformerModule, range]:
        """The checkpoint to resume from, the base, its module, and the blocks to tune."""
        from frameind.training.tuning import find_checkpoint

        checkpoint = find_checkpoint(self.resume, self.task) if self.resume else None
        base = Transformer(self.base).pinned()
        encoder = base.load()
        if not (depth := len(encoder.blocks())):
            raise InputError(
                f"task.base: the layers of {base.name} share their weights, so some cannot be tuned"
            )
        return checkpoint, base, encoder, range(max(depth - self.blocks, 0), depth)

    def __call__(
        self, corpus: Corpus, dev: Corpus | None, extractor: Extractor, folder: Path, logger: Logger | None
    ) -> Outcome:
        """``corpus`` holds the dev documents. They give counts and scores, and the encoder learns none."""
        from frameind.training.known.finishing import add_running_text, pack_model
        from frameind.training.known.tuner import KnownTuner
        from frameind.training.tuning import fit

        checkpoint, base, encoder, tuned = self.start()
        log.info("Reading FrameNet's frames, units and exemplars.")
        release = read_release(self.source)
        inventory = release.inventory.without(self.list_hidden(release.inventory))

        def parse(sentences: Sequence[Sentence]) -> Sequence[Sentence]:
            source, needs = replace(self.source, nouns=False), Needs(align=True)
            return make_plan("en", needs, source, extractor.cache_dir, extractor.hardware).analyse(sentences)

        lessons = plan_lessons(release, inventory, parse, encoder, self.schedule.examples, self.schedule.seed)
        del release
        scored = examples_of(_within(corpus, inventory), encoder, inventory, lessons.cues)
        cropped = [example.cropped(LONGEST_SIDE, LONGEST_SIDE, LONGEST_SIDE) for example in scored]
        tuner = KnownTuner(encoder, tuned, inventory, lessons, cropped, self.schedule)
        fit(tuner, self.schedule.checkpoints, extractor.hardware, folder, checkpoint, logger)
        model = add_running_text(
            pack_model(encoder, tuner.heads, base, inventory, lessons.cues), corpus, extractor
        )
        if is_first_rank():
            model.save(folder / "model")
        scores = dict(zip(("frames", "elements"), tuner.dev_scores.tolist(), strict=True))
        counts = {
            "frames": len(inventory.frames),
            "units": len(inventory.units),
            "examples": len(lessons.examples),
        }
        return Outcome({**counts, "dev": scores})

    def list_hidden(self, inventory: Inventory) -> set[str]:
        return {frame for frame in inventory.frames if self.hide and splits.digest(frame) % self.hide == 0}


def _within(corpus: Corpus, inventory: Inventory) -> list[Sentence]:
    """The sentences, with only the predicates whose frame is in the inventory."""
    return [
        replace(sentence, predicates=kept)
        for sentence in corpus.sentences
        if (kept := tuple(p for p in sentence.predicates or () if p.frame in inventory.frames))
    ]
