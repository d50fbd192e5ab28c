"""From a corpus to its known and new frames, with their slots and roles, in one pass of the encoder."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from frameind.corpus import Corpus, Labels
from frameind.encoders import Extractor, Request
from frameind.features.rows import Vectors
from frameind.induction.frames.default import require_granularity
from frameind.induction.known.describing import describe_frames
from frameind.induction.known.elements import load_head
from frameind.induction.known.levels import arrange_levels, name_families
from frameind.induction.known.model import KnownModel, shipped_model
from frameind.induction.known.new_slots import name_new_slots
from frameind.induction.known.own import Examples, OwnFrames, Seed, collect_seeds, labelled_places
from frameind.induction.known.roles import refine_roles
from frameind.induction.known.senses import find_senses
from frameind.induction.known.slots import OwnSlots, learn_own_slots, name_slots
from frameind.induction.known.vectors import read_unit_vectors, request_arguments, request_predicates
from frameind.induction.known.words import is_listed
from frameind.induction.methods import Method, SlotMethod
from frameind.induction.naming import name_frames
from frameind.induction.notes import FrameNote
from frameind.induction.pipeline import Stopwatch, label_roles, label_slots, require_roles
from frameind.induction.roles.default import AgentsAndThemes
from frameind.induction.roles.slots import WithinFrames
from frameind.parsing import analyse_corpus


class Findings(NamedTuple):
    labels: Labels
    notes: Mapping[str, FrameNote]
    seeds: Sequence[Seed]
    """The user's own frames, which a lexicon keeps for later text."""


class _Frames(NamedTuple):
    names: list[str]
    sources: list[str | None]
    """For each use, the frame of FrameNet's whose elements are its slots."""
    notes: Mapping[str, FrameNote]
    seeds: Sequence[Seed]


@dataclass(frozen=True)
class KnownPipeline:
    """The default methods for roles and slots draw on the frame elements. Others run as they are."""

    roles: Method | None = None
    slots: SlotMethod | None = None
    granularity: float = 1.0
    model: KnownModel | None = None
    """None for the shipped one of the corpus's language."""
    examples: Examples | None = None
    seeds: Sequence[Seed] = ()
    """Own frames that the model has read already, as a lexicon's senses."""
    described: Collection[str] = ()
    """Frames whose notes a lexicon has. Those that are FrameNet's get only a bare one."""

    takes_labels = True
    needs_float32 = False

    def __post_init__(self) -> None:
        require_granularity(self.granularity)

    @property
    def needs_labels(self) -> bool:
        return bool(self.roles and self.roles.needs_labels)

    def extractor_for(self, corpus: Corpus, extractor: Extractor) -> Extractor:
        return replace(extractor, encoder=self.model or shipped_model(corpus.language))

    def __call__(
        self,
        corpus: Corpus,
        extractor: Extractor,
        dev: Corpus | None = None,
        watch: Stopwatch | None = None,
        later: Sequence[Request] = (),
    ) -> Findings:
        """``extractor`` is the result of ``extractor_for``. No label of ``corpus`` is seen."""
        model, watch = extractor.encoder, watch or Stopwatch(extractor)
        assert isinstance(model, KnownModel)
        corpus = analyse_corpus(corpus).unlabelled()
        methods = [method for method in (self.roles, self.slots) if method and corpus.fillers]
        require_roles(self.slots if corpus.fillers else None, self.roles)
        asked = request_predicates(corpus)
        with watch.stage("encode"):
            of_methods = [request for method in methods for request in method.requests(corpus)]
            extractor.prepare([asked, *(request_arguments(corpus) if methods else ()), *of_methods, *later])
        with watch.stage("frames"):
            vectors = read_unit_vectors(asked, extractor)
            given = [e for e in (self.examples, dev and Examples(dev, is_sample=True)) if e and e.corpus.uses]
            given = [replace(examples, corpus=analyse_corpus(examples.corpus)) for examples in given]
            read = [(e, read_unit_vectors(request_predicates(e.corpus), extractor)) for e in given]
            frames = self._frames(corpus, vectors, model, extractor, read)
        nothing: list[str | None] = [None] * len(corpus.fillers)
        if not methods:
            return Findings(Labels(frames.names, nothing, nothing), frames.notes, frames.seeds)

        with watch.stage("slots"):
            nearest = [
                s or next(iter(frames.notes[n].framenet))
                for n, s in zip(frames.names, frames.sources, strict=True)
            ]
            head = load_head(model)
            hidden = head.encode(corpus, vectors, extractor.read(request_arguments(corpus)))
            elements = head.name(corpus, hidden, nearest)
        with watch.stage("roles"):
            roles = label_roles(self.roles, corpus, extractor, dev) if self.roles else None
            if roles and type(self.roles) is AgentsAndThemes:
                roles = refine_roles(corpus, roles, nearest, elements.names, model.inventory)
        with watch.stage("slots"):
            slots: Sequence[str | None] = nothing
            if type(self.slots) is WithinFrames:
                own: OwnSlots = {
                    key: slot
                    for e, rows in read
                    for key, slot in learn_own_slots(e.corpus, rows, model, extractor).items()
                }
                unlisted = [None if s else n for n, s in zip(frames.names, frames.sources, strict=True)]
                new = [n if n and not frames.notes[n].known else None for n in unlisted]
                induced = self.slots(corpus, extractor, unlisted, roles)
                for row, (slot, _) in name_new_slots(corpus, new, vectors, hidden, head).items():
                    induced[row] = slot
                slots = name_slots(
                    corpus, frames.names, frames.sources, elements.names, induced, own, model.inventory
                )
            elif self.slots:
                slots = label_slots(self.slots, corpus, extractor, frames.names, roles)
        return Findings(Labels(frames.names, slots, roles or nothing), frames.notes, frames.seeds)

    def _frames(
        self,
        corpus: Corpus,
        vectors: Vectors,
        model: KnownModel,
        extractor: Extractor,
        read: Sequence[tuple[Examples, Vectors]],
    ) -> _Frames:
        collected = [(examples, collect_seeds(examples, rows)) for examples, rows in read]
        seeds = [*self.seeds, *(seed for _, found in collected for seed in found)]
        sample = [seed for examples, found in collected if examples.is_sample for seed in found]
        own = OwnFrames(seeds, model, is_listed(corpus.language), sample)
        places = {place: frame for examples, _ in read for place, frame in labelled_places(examples).items()}
        senses = find_senses(corpus, vectors, model, extractor, own, places)
        levels = arrange_levels(senses, self.granularity, own.names)

        reserved = [*own.names, *model.inventory.frames]
        names = name_frames([levels.clusters[sense] for sense in senses.of_use], corpus.lemmas, reserved)
        firsts = np.unique(senses.of_use, return_index=True)[1]
        families = name_families(levels, [names[use] for use in firsts], senses.sizes)
        sources = [
            next((str(c) for c in clusters if c in model.inventory.frames), None)
            for clusters in zip(senses.clusters, levels.clusters, strict=True)
        ]
        of_uses, words = [sources[sense] for sense in senses.of_use], senses.words
        rejected: dict[str, set[str]] = defaultdict(set)
        for name, source, word in set(zip(names, of_uses, words.of_use.tolist(), strict=True)):
            if source is None and name not in own.names:
                rejected[name].update(unit.frame for unit in words.units[word])
        notes = {name: FrameNote(known=True) for name in self.described if name in model.inventory.frames}
        if left := [use for use, name in enumerate(names) if name not in notes]:
            fresh, known = [names[use] for use in left], set(reserved)
            notes |= describe_frames(fresh, vectors[left], senses.offset, model, known, families, rejected)
        if self.granularity < 1:
            for source, name in sorted({(s, n) for s, n in zip(of_uses, names, strict=True) if s and s != n}):
                notes[name] = replace(notes[name], merged=(*notes[name].merged, source))
        return _Frames(names, of_uses, notes, seeds)
