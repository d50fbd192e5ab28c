"""The slots of frames that a model was trained without."""

import numpy as np

from benchmarks.known import Rows
from benchmarks.work import Work
from frameind.encoders import Extractor
from frameind.evaluation.bootstrap import bootstrap
from frameind.evaluation.metrics import score
from frameind.hardware import Hardware
from frameind.induction.known.model import KnownModel
from frameind.induction.known.new_slots import induce_new_slots
from frameind.induction.known.pipeline import KnownPipeline
from frameind.induction.roles.baselines import Dep
from frameind.induction.roles.slots import WithinFrames


def hidden_slots(work: Work, split: str = "test") -> Rows:
    """B³ F1 of the pairs of frame and slot, for the arguments of the hidden frames' uses."""
    corpus, model = work.corpus("standard", split, parse=True), KnownModel.read(work.hidden_model())
    extractor = Extractor(model, work.folder / "cache", Hardware(enable_progress_bar=False))
    gold, blind = corpus.gold(), corpus.unlabelled()
    hidden = [None if frame in model.inventory.frames else frame for frame in gold.frames]
    general = induce_new_slots(blind, hidden, model, extractor)
    rows, found = list(general), KnownPipeline(slots=WithinFrames())(corpus, extractor).labels
    owners = [corpus.fillers[row].owner for row in rows]
    truth = [(gold.frames[owner], gold.slots[row]) for owner, row in zip(owners, rows, strict=True)]
    baselines = Dep()(blind, extractor), [filler.argument.realisation.relation for filler in corpus.fillers]

    yield ["frames", "slots", "arguments", "B³ F1", "over *Dep*", "over the relation in an active clause"]
    for source, frames, title, slots in (
        ("gold", gold.frames, "`known=none`", WithinFrames()(blind, extractor, hidden, None)),
        ("gold", gold.frames, "**general names**", {row: slot for row, (slot, _) in general.items()}),
        ("found", found.frames, "**the default**", found.slots),
    ):
        systems = [
            [(frames[owner], labels[row]) for owner, row in zip(owners, rows, strict=True)]
            for labels in (slots, *baselines)
        ]
        own, *others = (score(truth, system)["bcubed_f1"] for system in systems)
        drawn = bootstrap(truth, systems, [corpus.lemmas[owner] for owner in owners])
        lows, highs = np.percentile(drawn[0] - drawn[1:], [2.5, 97.5], axis=1)
        gains = map("{:+.2f} ({:+.1f} to {:+.1f})".format, own - np.array(others), lows, highs)
        yield [source, title, len(rows), f"{own:.2f}", *gains]
