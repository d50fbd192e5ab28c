"""Labelling a large text part by part against a fixed lexicon, and making the run's files of that."""

from __future__ import annotations

import gc
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from frameind.corpus import Corpus, Sentence
from frameind.encoders import Extractor
from frameind.encoders.extractor import Portable, Usage
from frameind.engine import Engine
from frameind.evaluation.scores import Pairs, Scores, pair_labels, score_pairs
from frameind.features.rows import Vectors
from frameind.formats.reading import without_collector
from frameind.induction.notes import FrameNote
from frameind.left_out import LeftOut, count_reasons
from frameind.lexicon.confidences import Rating, restore_ratings
from frameind.lexicon.contents import FrameEntry
from frameind.lexicon.documents import list_fingerprints, split_documents
from frameind.lexicon.edition import Edition, mark_known
from frameind.lexicon.labelling import apply_lexicon, build_in, choose_proposer, propose
from frameind.lexicon.senses import Sense, SenseKey
from frameind.lexicon.similar import find_similar_in_senses
from frameind.lexicon.tallies import Tally, replace_counts, sum_new_vectors
from frameind.outputs import run_folder
from frameind.outputs.choice import Chosen
from frameind.outputs.drafts import Drafts, open_drafts, save_draft
from frameind.outputs.exports.events import list_slots
from frameind.outputs.exports.tables import write_frames
from frameind.outputs.joining import JOINED, Joiner, draft_part
from frameind.outputs.left_out import write_left_out
from frameind.outputs.report.catalogue import describe_lexicon
from frameind.outputs.run_text import RunText
from frameind.outputs.views import FRAMES, rate_examples, recount_frames
from frameind.parsing.parts import Part, Parts
from frameind.storage.atomic import atomically
from frameind.storage.parts import name_entry

_Sample = Mapping[int, Rating] | None
"""By a use's index in the whole text."""


class LabelledParts(NamedTuple):
    drafts: Drafts
    edition: Edition
    senses: Sequence[Sense]
    """With this text's counts."""
    scores: Scores
    similar: Mapping[str, int]
    counted: bool
    engine: Engine
    left_out: Sequence[LeftOut] = ()


class _Found(NamedTuple):
    tally: Tally
    pairs: Pairs
    usage: Mapping[str, int]
    frames: Mapping[str, FrameEntry]
    """Those that applying added to the lexicon, or gave more slots."""
    notes: Mapping[str, FrameNote]
    vectors: Mapping[SenseKey, Vectors]
    fingerprints: Sequence[str]
    edges: Sequence[Sentence]


@contextmanager
def label_parts(
    text: Parts,
    edition: Edition,
    extractor: Extractor,
    engine: Engine,
    chosen: Chosen,
    sample: _Sample = None,
) -> Iterator[LabelledParts]:
    """Given the ``sample`` of this text that the lexicon was induced from, the lexicon counts all of it."""
    counted = sample is not None
    edition = replace(edition, draft=replace(edition.draft, find_in_text=None))
    settings = extractor.identity, extractor.hardware.number_format(), sorted(chosen), counted
    name = name_entry(_hash_edition(edition), *settings, [part.path.name for part in text.parts])
    with open_drafts(Path(extractor.cache_dir).absolute() / "parts" / name, len(text.parts)) as drafts:
        labeller = _Labeller(edition, Portable(extractor), drafts, chosen, sample)
        sums = _Sums()
        done = engine.map(labeller, list(enumerate(text.parts)), "Labelling")
        with without_collector():
            for _, found in zip(done, drafts.bodies("found"), strict=True):
                sums.add(found, extractor.usage)
            senses = sums.tally.list_senses()
        extractor.usage.ranks = max(extractor.usage.ranks, engine.size if engine.is_running else 1)
        if counted:
            documents = list(dict.fromkeys([*sums.fingerprints, *list_fingerprints(Corpus(sums.edges))]))
            edition = replace_counts(
                edition.contents, senses, sums.vectors, {**sums.notes, **edition.notes}, documents
            )
        else:
            edition = build_in(edition, sums.frames)
        scores = score_pairs(sums.pairs)
        del sums
        similar = find_similar_in_senses(senses, extractor) if chosen & {"report", "annotations"} else {}
        yield LabelledParts(drafts, edition, senses, scores, similar, counted, engine)


class _Sums:
    def __init__(self) -> None:
        self.tally, self.pairs = Tally(), pair_labels(Corpus([]), Corpus([]).labels())
        self.frames: dict[str, FrameEntry] = {}
        self.notes: dict[str, FrameNote] = {}
        self.vectors: dict[SenseKey, Vectors] = {}
        self.fingerprints: list[str] = []
        self.edges: list[Sentence] = []

    def add(self, found: _Found, usage: Usage) -> None:
        self.tally.add(found.tally)
        usage.of_parts.update(found.usage)
        for task, (clusters, pairs) in found.pairs.items():
            self.pairs[task][0].update(clusters)
            self.pairs[task][1].extend(pairs)
        for name, entry in found.frames.items():
            own = self.frames.get(name, entry)
            slots, usual = {**entry.slots, **own.slots}, {**entry.usual_slots, **own.usual_slots}
            self.frames[name] = replace(own, slots=slots, usual_slots=usual)
        self.notes = {**found.notes, **self.notes}
        for key, vector in found.vectors.items():
            self.vectors[key] = self.vectors.get(key, 0) + vector
        self.fingerprints += found.fingerprints
        self.edges += found.edges


@dataclass
class _Labeller:
    edition: Edition
    portable: Portable
    drafts: Drafts
    chosen: Chosen
    sample: _Sample

    @property
    def counted(self) -> bool:
        return self.sample is not None

    def __call__(self, item: tuple[int, Part]) -> None:
        number, part = item
        if self.drafts.of_part(number).is_dir():
            return
        extractor = self.portable.extractor
        usage, extractor.usage = extractor.usage, Usage()
        try:
            with atomically(self.drafts.of_part(number)) as folder, without_collector():
                folder.mkdir()
                save_draft(folder, "found", None, self._label(part, folder, extractor))
            if extractor.usage.computed:
                _release_memory()
        finally:
            usage.seconds += extractor.usage.seconds
            extractor.usage = usage

    def _label(self, part: Part, folder: Path, extractor: Extractor) -> _Found:
        corpus, edition, contents = part.load(), self.edition, self.edition.contents
        labelled, notes, frames = corpus, dict[str, FrameNote](), {}
        if self.sample is None:
            labelled, edition = apply_lexicon(edition, corpus, extractor)
            frames = {
                n: entry for n, entry in edition.contents.frames.items() if entry != contents.frames.get(n)
            }
        elif corpus.uses:
            proposer = choose_proposer(contents.provenance)
            labelled, founded = propose(edition, corpus, extractor, proposer, found=True)
            labelled = restore_ratings(labelled, map(self.sample.get, count(part.first_use)))
            notes.update(founded)
        annotated = mark_known(labelled, {**notes, **edition.notes})
        text = RunText.of(labelled, corpus, counted=self.counted)
        has_elements = bool(contents.provenance.known) or any(note.known for note in edition.notes.values())
        draft_part(folder, part, text, annotated, self.chosen, has_elements=has_elements)
        return _Found(
            Tally.of(annotated, rate_examples(annotated, self._examples), self.drafts.parts, self._sizes),
            pair_labels(corpus, text.original),
            extractor.usage.summary(),
            frames,
            notes,
            sum_new_vectors(annotated, contents, extractor) if self.counted else {},
            *(_sign_documents(annotated) if self.counted else ((), ())),
        )

    @cached_property
    def _examples(self) -> dict[object, int]:
        return {(e.text, e.spans): rank for s in self.edition.senses for rank, e in enumerate(s.examples)}

    @cached_property
    def _sizes(self) -> dict[tuple[str, str, str | None], int]:
        """Only the senses of a sample tell how common they are in this text."""
        return {sense.key: sense.uses for sense in self.edition.senses} if self.counted else {}


def _release_memory() -> None:
    """Encoding leaves garbage in cycles, and freed blocks of many sizes that the C library would keep."""
    import pyarrow as pa

    gc.collect()
    pa.system_memory_pool().release_unused()


def _sign_documents(corpus: Corpus) -> tuple[list[str], list[Sentence]]:
    """The first and last documents may go on in other parts, so they are kept as text, unsigned."""
    documents = list(split_documents(corpus.sentences))
    edges = []
    for first, *rest in documents[:1] + documents[1:][-1:]:
        text = "".join(sentence.text for sentence in (first, *rest))
        edges.append(replace(first, text=text, tokens=None, predicates=() if first.doc else first.predicates))
        edges += [Sentence("", doc=last.doc, offset=last.offset) for last in rest[-1:]]
    return list_fingerprints(Corpus([sentence for inner in documents[1:-1] for sentence in inner])), edges


def _hash_edition(edition: Edition) -> str:
    contents = edition.contents
    hashed = sha256(contents.prototypes.vectors.tobytes())
    facts = contents.frames, contents.seeds, contents.held, contents.decisions, contents.provenance
    steps = [step.values for step in (*contents.built_in, *edition.steps)]
    for fact in (*facts, steps, *((s.id, s.row, s.uses, tuple(s.valences)) for s in contents.senses)):
        hashed.update(repr(fact).encode(errors="backslashreplace"))
    return hashed.hexdigest()


def draft_files(drafts: Path, folder: Path, text: LabelledParts, chosen: Chosen) -> None:
    """As ``run_folder.draft_run``. This process saves the lexicon while the others join the drafts."""
    edition = text.edition
    run_folder.prepare_views(drafts, folder, text.similar, chosen)
    frames = list(edition.frames.values()) if text.counted else recount_frames(text.senses, edition)
    write_left_out(drafts, text.left_out)
    totals = count_reasons(text.left_out)
    catalogue = describe_lexicon(frames, edition, text.scores, left_out=totals) if "report" in chosen else {}
    joiner = Joiner(drafts, text.drafts, frames, list_slots(text.senses), catalogue, text.similar)
    joined = text.engine.local.map(joiner, [name for name in JOINED if name in chosen], "Writing")
    list(islice(joined, 1))
    run_folder.draft_lexicon(drafts, folder, edition, chosen)
    if "frames" in chosen:
        write_frames(drafts / FRAMES, frames)
    list(joined)
