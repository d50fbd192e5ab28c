"""``teach``: from labelled sentences to a lexicon with a taught reader, and its run."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import platformdirs
import polars as pl
from numpy.typing import NDArray

from frameind.corpus import Corpus, Sentence
from frameind.corpus.coded_text import CodedText
from frameind.corpus.views import to_part
from frameind.encoders import Extractor
from frameind.engine import Engine
from frameind.errors import InputError
from frameind.formats import Source, jsonl
from frameind.hardware import Hardware
from frameind.induction.known.model import shipped_model
from frameind.induction.pipeline import Stopwatch
from frameind.lexicon import store
from frameind.lexicon.corrections import Correction
from frameind.lexicon.counting import count_senses, prefer_examples
from frameind.lexicon.describe import Describer
from frameind.lexicon.documents import list_fingerprints
from frameind.lexicon.edition import Edition
from frameind.lexicon.laying import place_events
from frameind.lexicon.provenance import load_encoder
from frameind.lexicon.taught import Taught, TaughtFrame, mark_taught, strip_example
from frameind.lexicon.taught_uses import mark_event
from frameind.parsing.parts import Sizes, analyse_input
from frameind.runs.folder import open_lexicon
from frameind.runs.rereading import enter_taught, reread
from frameind.runs.stages import Result
from frameind.runs.stored_text import date_parts
from frameind.runs.text import RunText, UseFinder
from frameind.runs.upgrades.lexicon import upgrade_lexicon
from frameind.runs.writing import DraftTable, write_run
from frameind.storage.cache_limit import running
from frameind.storage.scratch import Scratch
from frameind.training.teaching.assessment import Assessment
from frameind.training.teaching.examples import add_corrected

Progress = Callable[[str, float], None]
"""Is told the stage, in words, and the share of all the work that is done."""
SEED = 1337
_LEARNING = 0.9


class Outcome(NamedTuple):
    result: Result
    assessment: Assessment


@dataclass(frozen=True)
class Teacher:
    hardware: Hardware
    seed: int = SEED
    progress: Progress = lambda *_: None

    def start_lexicon(self, examples: Sequence[Sentence], source: Source, cache_dir: Path) -> Outcome:
        """A lexicon of the examples, which starts from FrameNet. ``source`` gives the language and parser."""
        source = Source(parser=source.parser, language=source.language, parse=True)
        text = analyse_input(
            source,
            cache_dir,
            Sizes(),
            Engine(),
            texts=jsonl.to_records(Corpus(examples)),
            hardware=self.hardware,
        )
        taught, assessment = self._learn(examples, examples, text.language)
        corpus = _place_examples(examples, text.join())
        extractor = Extractor(shipped_model(text.language), cache_dir, self.hardware)
        described = Describer()(
            corpus, extractor, source, known="framenet", nouns=text.language == "en", vectors="known"
        )
        documents = tuple(list_fingerprints((part.folder for part in text.parts), None))
        edition = Edition.of(
            enter_taught(replace(described.contents, frames={}, documents=documents), taught)
        )
        labelled = RunText.of_parts([to_part(corpus)], text.language, counted=True)
        return Outcome(
            Result(replace(labelled, left_out=text.left_out), edition, extractor, edition.senses), assessment
        )

    def teach_lexicon(
        self, edition: Edition, text: RunText | None, extractor: Extractor, examples: Sequence[Sentence] = ()
    ) -> Outcome:
        """From its corrections, the ``examples``, and those that it was given before."""
        moves, earlier, language = (
            edition.draft.moves,
            edition.contents.taught,
            edition.contents.provenance.language,
        )
        given = [*(earlier.follow(moves).examples if earlier else ()), *examples]
        _refuse_reused_names(lessons := add_corrected(given, edition), edition)
        uncorrected = [*(earlier.examples if earlier else ()), *examples]
        taught, assessment = self._learn(lessons, uncorrected, language)
        text = text or RunText.of_parts([to_part(Corpus([], language))], language, counted=False)
        return Outcome(reread(taught, edition, text, extractor, self._report_labelling), assessment)

    def _report_labelling(self, done: float) -> None:
        self.progress("Labelling the text", _LEARNING + (1 - _LEARNING) * done)

    def _learn(
        self, examples: Sequence[Sentence], kept: Sequence[Sentence], language: str
    ) -> tuple[Taught, Assessment]:
        self.progress("Loading the encoder", 0.0)
        from frameind.training.teaching.learning import learn

        taught, assessment = learn(
            examples,
            language,
            self.hardware,
            self.seed,
            lambda done: self.progress("Learning", _LEARNING * done),
        )
        self._report_labelling(0.0)
        return replace(taught, examples=list({s.text: strip_example(s) for s in kept}.values())), assessment


def _place_examples(examples: Sequence[Sentence], parsed: Corpus) -> Corpus:
    """The parsed examples, with their events analysed as they will be in new text."""
    texts, repeats = {sentence.text for sentence in parsed.sentences}, Counter[str]()
    given = (example.predicates or () for example in examples if example.text in texts)
    sentences = [
        place_events(sentence.having(()), map(mark_event, events), parsed.language, repeats)
        for sentence, events in zip(parsed.sentences, given, strict=True)
    ]
    return Corpus(sentences, parsed.language)


def _refuse_reused_names(examples: Sequence[Sentence], edition: Edition) -> None:
    """Taught labels come before the corrections, so a step that took a name away would take theirs too."""
    events = (event for example in examples for event in example.predicates or ())
    for frame, slot in {(e.frame, slot) for e in events for slot in (None, *(a.slot for a in e.arguments))}:
        if (after := TaughtFrame(frame, (slot,)).follow(edition.draft.moves)) != (frame, (slot,)):
            name = f"the slot {slot} of {frame}" if after.name == frame else f"the frame {frame}"
            raise InputError(
                f"An earlier correction renames, merges or drops {name}, and would do so after teaching. "
                "Give it another name, or take that correction back."
            )


@dataclass(frozen=True)
class Proposal:
    """A run after teaching, which has not taken the place of the run yet."""

    result: Result
    lines: Sequence[str]
    """The held-out score, and the advice."""
    steps: Sequence[Correction]
    written: object
    """When the run's text was written."""
    scratch: Scratch

    @property
    def folder(self) -> Path:
        """A run with only the lexicon and the annotations."""
        return self.scratch.path


def teach_run(run: Path, progress: Progress) -> Proposal:
    """Learn from a run's corrections, and leave the run as it is."""
    written, (_, edition, read_text) = date_parts(run), open_lexicon(run)
    with running(cache_dir := platformdirs.user_cache_path("frameind")):
        encoder, hardware = load_encoder(edition.contents.provenance.encoder, cache_dir), Hardware().narrow()
        teacher, extractor = Teacher(hardware, progress=progress), Extractor(encoder, cache_dir, hardware)
        edition = upgrade_lexicon(edition, read_text, extractor)
        result, assessment = teacher.teach_lexicon(edition, read_text(), extractor)
        proposal = Proposal(result.with_similar(), assessment.describe(), edition.steps, written, Scratch())
        write_run(
            proposal.folder,
            proposal.result,
            Stopwatch(result.extractor),
            frozenset({"lexicon", "annotations"}),
        )
    return proposal


def accept(proposal: Proposal, run: Path, table: DraftTable | None = None) -> None:
    """Put it in the run's place, with the corrections that were added meanwhile."""
    (home, present, _), result, count = open_lexicon(run), proposal.result, len(proposal.steps)
    if date_parts(run) != proposal.written or list(present.steps[:count]) != list(proposal.steps):
        raise InputError(
            "The run's text or earlier corrections have changed since teaching began. Teach again."
        )
    assert result.lexicon is not None
    finder = UseFinder(lambda: result.text)
    try:
        contents = Edition.of(
            result.lexicon.contents, present.steps, present.text, finder, settling=True
        ).settle()
    except InputError as error:
        raise InputError(f"{error}\nThat correction was made during teaching. Teach again.") from None
    edition = Edition.of(contents, present.steps, present.text, finder)
    senses = count_senses(result.text.correct(edition), prefer_examples(edition.senses))
    with store.guarding(home, edition, present.steps):
        write_run(
            run, result._replace(lexicon=edition, senses=senses), Stopwatch(result.extractor), table=table
        )


def rank_sentences(text: CodedText) -> NDArray[np.intp]:
    """The rows of the sentences that would teach most, the best first.

    They have the least sure uses, among the taught ones if there are any. A word counts for less each time.
    """
    uses = pl.DataFrame(
        [text.read("uses", key) for key in ("sentence", "lemma", "confidence", "induced", "extra")]
    )
    is_taught = mark_taught(uses)
    doubt = 1 - pl.col("confidence").fill_null(1.0)
    ranked = (
        uses.filter(is_taught if is_taught.any() else "induced")
        .select("sentence", doubt=doubt / doubt.rank("ordinal", descending=True).over("lemma").sqrt())
        .filter(pl.col("doubt") > 0)
        .sort("doubt", descending=True, maintain_order=True)
    )
    return ranked["sentence"].unique(maintain_order=True).to_numpy().astype(np.intp)
