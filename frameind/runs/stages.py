"""``induce`` and ``apply``: from an analysed text to a labelled one and its lexicon."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from frameind.corpus.views import copy_labels, to_part
from frameind.encoders import Extractor
from frameind.engine import Engine
from frameind.induction.pipeline import Stopwatch
from frameind.lexicon.correcting import link_frames
from frameind.lexicon.counting import count_senses, prefer_examples
from frameind.lexicon.documents import list_fingerprints
from frameind.lexicon.edition import Edition
from frameind.lexicon.growing import Growth
from frameind.lexicon.labelling import build_in, recount
from frameind.lexicon.senses import Sense
from frameind.lexicon.similar import find_similar
from frameind.parsing.parts import AnalysedText
from frameind.parsing.sampling import draw_sample
from frameind.runs.fitting import Method, fit
from frameind.runs.labelling import label_parts
from frameind.runs.text import RunText

log = logging.getLogger(__name__)


class Result(NamedTuple):
    text: RunText
    lexicon: Edition | None
    extractor: Extractor
    senses: Sequence[Sense]
    """With this text's counts, after the corrections."""
    growth: Growth | None = None

    def with_similar(self) -> Result:
        """With the groups of similar fillers, which the encoder finds."""
        return self._replace(text=replace(self.text, similar=find_similar(self.senses, self.extractor)))


def induce(method: Method, text: AnalysedText, most_uses: int, engine: Engine, watch: Stopwatch) -> Result:
    """A text with more than ``most_uses`` is fitted on a sample. All of it is labelled and counted."""
    method = method._replace(extractor=replace(method.extractor, engine=engine))
    is_sampled = method.describer is not None and text.words.total() > most_uses
    with watch.stage("read"):
        corpus = draw_sample(text, most_uses) if is_sampled else text.join()
    if is_sampled:
        log.info(f"The frames come from a sample of {len(corpus.uses):,} of the {text.words.total():,} uses.")
    found = fit(method, corpus, watch)
    edition, extractor = found.lexicon, found.extractor
    if edition:
        documents = list_fingerprints((part.folder for part in text.parts), text.root)
        edition = Edition.of(replace(edition.contents, documents=tuple(documents)))
    if edition is None or (len(text.parts) == 1 and not is_sampled):
        part = copy_labels(found.annotated, to_part(corpus))
        part = link_frames(found.notes, part) if found.notes and edition is None else part
        labelled = replace(RunText.of_parts([part], text.language, counted=True), left_out=text.left_out)
        senses = edition.senses if edition else count_senses([part], prefer_examples(()))
        return Result(labelled, edition, extractor, senses)
    del found, corpus
    with watch.stage("label"):
        parts = label_parts(edition, text, extractor, engine)
        if is_sampled:
            senses = count_senses(parts, prefer_examples(edition.senses))
            edition = recount(edition, senses)
    return Result(RunText(parts, True, left_out=text.left_out), edition, extractor, edition.senses)


def apply(edition: Edition, text: AnalysedText, extractor: Extractor, engine: Engine) -> Result:
    """The result's lexicon has the corrections built in."""
    parts = label_parts(edition, text, extractor, engine)
    senses = count_senses(parts, prefer_examples(edition.senses))
    edition = build_in(edition, senses)
    return Result(
        RunText(parts, False, len(edition.contents.built_in), left_out=text.left_out),
        edition,
        extractor,
        senses,
    )
