"""``train.py task=reader``: builds the English reader, which is also the English known frames."""

from __future__ import annotations

import gc
import logging
import warnings
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from frameind.corpus import Corpus
from frameind.encoders import Extractor
from frameind.errors import InputError
from frameind.formats.framenet import read_running_text
from frameind.formats.reading import without_collector
from frameind.hardware import is_first_rank
from frameind.training.known.release import read_release
from frameind.training.known.task import KnownTraining
from frameind.training.task import Outcome

if TYPE_CHECKING:
    from pytorch_lightning.loggers import Logger

log = logging.getLogger(__name__)

DEV_SENTENCES = 300
"""Of the treebank's."""


@dataclass(frozen=True, kw_only=True)
class ReaderTraining(KnownTraining):
    treebank: str
    propbank: str
    litbank: str
    nltk: str
    """A folder that has NLTK's ``wordnet`` and ``semcor``."""

    task, split = "reader", "train"

    def __call__(
        self, corpus: Corpus, dev: Corpus | None, extractor: Extractor, folder: Path, logger: Logger | None
    ) -> Outcome:
        """``corpus`` has only verbs, so the running text is read again with its nouns."""
        from frameind.training.known.finishing import add_running_text, pack_model
        from frameind.training.reader.batches import CUES, Names
        from frameind.training.reader.ends import train_ends
        from frameind.training.reader.frames import list_eventive, make_example
        from frameind.training.reader.lessons import Corpora, plan_lessons
        from frameind.training.reader.nouns import read_litbank, read_semcor
        from frameind.training.reader.treebank import read_treebank
        from frameind.training.reader.tuner import ReaderTuner
        from frameind.training.tuning import fit

        checkpoint, base, encoder, tuned = self.start()
        log.info("Reading the corpora.")
        with without_collector():
            treebank, held_out = (
                list(read_treebank(Path(self.treebank), Path(self.propbank), split))
                for split in ("train", "dev")
            )
            litbank, wordnet = list(read_litbank(Path(self.litbank))), open_wordnet(Path(self.nltk))
            semcor = list(read_semcor(Path(self.nltk, "semcor"), wordnet))
            running, standard_dev = (
                read_running_text(replace(self.source, split=split), nouns=True)
                for split in ("train", "standard_dev")
            )
            release = read_release(self.source)
            inventory = release.inventory.without(self.list_hidden(release.inventory))
            corpora = Corpora(release, running.sentences, treebank, semcor, litbank, wordnet)
            lessons = plan_lessons(corpora, inventory, self.schedule.examples, self.schedule.seed)
            eventive, names = list_eventive(inventory), Names.collect(treebank)
            scored = [
                make_example(s, "mixed", inventory, eventive) for s in standard_dev.sentences if s.predicates
            ]
            scored += [e._replace(style="mixed") for e in held_out[:: max(len(held_out) // DEV_SENTENCES, 1)]]
            tuner = ReaderTuner(encoder, tuned, inventory, names, lessons.examples, scored, self.schedule)
            del corpora, release, semcor, litbank
        log.info(
            "Training on %d subwords.", sum(len(e.ids) + 2 for batch in tuner.every_batch for e in batch)
        )
        gc.freeze()  # The collector would go through millions of words again and again.
        fit(tuner, self.schedule.checkpoints, extractor.hardware, folder, checkpoint, logger)
        tuner.cpu().float().finish_spans(lessons.complete)
        tuner.network.ends = train_ends(lessons.sentences, self.schedule.examples, self.schedule.seed)
        model = pack_model(encoder, tuner.heads, base, inventory, CUES)
        arrays = {f"reader.{name}": w.half().cpu().numpy() for name, w in tuner.network.state_dict().items()}
        reader = {"tags": list(names.tags), "relations": list(names.relations)}
        model = add_running_text(
            replace(model, arrays={**model.arrays, **arrays}, reader=reader), running, extractor
        )
        if is_first_rank():
            model.save(folder / "model")
        counts = {
            "frames": len(inventory.frames),
            "units": len(inventory.units),
            "examples": len(lessons.examples),
        }
        return Outcome({**counts, "dev": tuner.list_scores()})


def open_wordnet(folder: Path) -> Any:
    try:
        import nltk
        from nltk.corpus.reader import WordNetCorpusReader
    except ImportError:
        raise InputError("This task needs NLTK. Install it with: pip install nltk") from None
    if not (folder / "wordnet").is_dir():
        raise InputError(f"task.nltk: there is no {folder / 'wordnet'}.")
    nltk.data.path.append(str(folder.absolute().parent))
    with warnings.catch_warnings(action="ignore"):  # That there are no other languages.
        return WordNetCorpusReader(str((folder / "wordnet").absolute()), None)
