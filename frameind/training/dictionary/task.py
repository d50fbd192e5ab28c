"""``train.py task=dictionary``: builds the dictionary of English senses."""

from __future__ import annotations

import gc
import logging
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from frameind.corpus import Corpus
from frameind.encoders import Extractor, Request, Target
from frameind.features.rows import Vectors, normalise
from frameind.formats import splits
from frameind.formats.reading import without_collector
from frameind.hardware import is_first_rank
from frameind.induction.known.dictionary import Dictionary
from frameind.induction.known.inventory import plain
from frameind.induction.known.vectors import MEAN, read_unit_vectors
from frameind.training.known.release import read_release
from frameind.training.known.task import KnownTraining
from frameind.training.reader.task import open_wordnet
from frameind.training.task import Outcome

if TYPE_CHECKING:
    from pytorch_lightning.loggers import Logger

log = logging.getLogger(__name__)

HELD_OUT = 60
"""One sentence of running text in so many is only scored."""


@dataclass(frozen=True, kw_only=True)
class DictionaryTraining(KnownTraining):
    treebank: str
    propbank: str
    rolesets: str
    nltk: str
    """A folder that has NLTK's ``wordnet``, ``semcor`` and ``verbnet3``."""

    task, split = "dictionary", "train"

    def __call__(
        self, corpus: Corpus, dev: Corpus | None, extractor: Extractor, folder: Path, logger: Logger | None
    ) -> Outcome:
        from frameind.training.dictionary import finishing, sources
        from frameind.training.dictionary.lessons import choose_citations, make_lessons
        from frameind.training.dictionary.links import Attested
        from frameind.training.dictionary.tuner import DictionaryTuner
        from frameind.training.known.finishing import pack_blocks
        from frameind.training.reader.treebank import read_treebank
        from frameind.training.tuning import fit

        checkpoint, base, encoder, tuned = self.start()
        log.info("Reading the dictionaries.")
        with without_collector():
            wordnet = open_wordnet(Path(self.nltk))
            treebank = list(read_treebank(Path(self.treebank), Path(self.propbank), "train"))
            synsets, citations = sources.read_wordnet(wordnet, Path(self.nltk, "verbnet3"))
            rolesets, more = sources.read_propbank(Path(self.rolesets), treebank)
            citations += [*sources.read_semcor(Path(self.nltk, "semcor"), wordnet), *more]
            books, entries, seed = [synsets, rolesets], [*synsets, *rolesets], self.schedule.seed
            held_out = {c for c in citations if c.is_running and not splits.digest(c.target.text) % HELD_OUT}
            learnt = [citation for citation in citations if citation not in held_out]
            chosen = choose_citations(books, learnt, self.schedule.examples, seed)
            lessons = list(make_lessons(chosen, books, encoder, seed))
            scored = [e for e in make_lessons(sorted(held_out), books, encoder, None) if len(e.rivals) > 1]

        def embed(texts: Iterable[str]) -> Vectors:
            request = Request(MEAN, [Target(text, 0, len(text)) for text in texts])
            return read_unit_vectors(request, replace(extractor, encoder=base))

        glosses = embed(f"{', '.join(entry.verbs)}: {entry.gloss}" for entry in entries)
        tuner = DictionaryTuner(encoder, tuned, entries, glosses, lessons, scored, self.schedule)
        gc.freeze()
        fit(tuner, self.schedule.checkpoints, extractor.hardware, folder, checkpoint, logger)
        dictionary = Dictionary(base, tuner.arrays() | pack_blocks(encoder, base), (), (), len(synsets))
        dictionary = finishing.list_verbs(dictionary, entries, learnt)

        log.info("Tying the senses to FrameNet's frames.")
        release = read_release(self.source)
        exemplars = finishing.read_exemplars(dictionary, release, extractor)
        definitions = embed(f"{plain(unit.lemma)}: {release.definitions[unit]}" for unit in exemplars)
        senses = normalise((definitions - glosses.mean(axis=0)) @ tuner.of_glosses.detach().numpy())
        attested = dict(zip(exemplars, map(Attested, definitions, senses, exemplars.values()), strict=True))
        running, inventory = finishing.ask_running(dictionary, corpus, extractor), release.inventory
        barred = self.list_hidden(inventory)
        dictionary = finishing.add_links(
            dictionary, entries, glosses, inventory, attested, running, barred, seed
        )
        dictionary = finishing.add_frames(dictionary, attested, barred, seed)
        if is_first_rank():
            dictionary.save(folder / "model")
        counts = {"verbs": len(dictionary.verbs), "senses": len(entries), "examples": len(lessons)}
        return Outcome({**counts, "dev": {"senses": tuner.dev_score.item()}})
