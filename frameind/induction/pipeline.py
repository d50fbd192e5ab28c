"""From a corpus to its frames, roles and slots."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from frameind.corpus import Corpus, Labels
from frameind.encoders import Extractor, Request
from frameind.errors import InputError
from frameind.induction.methods import Clusters, Known, Method, SlotMethod
from frameind.induction.naming import name_by_size, name_frames
from frameind.induction.supervision import supervise
from frameind.parsing import analyse_corpus


@dataclass
class Stopwatch:
    """Seconds per stage. The encoder's time goes to ``encode``, whichever stage asked for it."""

    extractor: Extractor | None = None
    seconds: dict[str, float] = field(default_factory=dict)

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        started, encoded = time.perf_counter(), self._encoded()
        yield
        encoding = self._encoded() - encoded
        for stage, spent in ((name, time.perf_counter() - started - encoding), ("encode", encoding)):
            self.seconds[stage] = round(self.seconds.get(stage, 0.0) + spent, 3)

    def _encoded(self) -> float:
        return self.extractor.usage.seconds if self.extractor else 0.0


@dataclass(frozen=True)
class Pipeline:
    frames: Method
    roles: Method | None = None
    slots: SlotMethod | None = None

    @property
    def needs_labels(self) -> bool:
        return any(method.needs_labels for method in (self.frames, self.roles) if method)

    @property
    def takes_labels(self) -> bool:
        return any(method.takes_labels for method in (self.frames, self.roles) if method)

    @property
    def needs_float32(self) -> bool:
        return any(
            getattr(method, "needs_float32", False) for method in (self.frames, self.roles, self.slots)
        )

    def __call__(
        self,
        corpus: Corpus,
        extractor: Extractor,
        dev: Corpus | None = None,
        watch: Stopwatch | None = None,
        later: Sequence[Request] = (),
    ) -> Labels:
        """Name the clusters of ``corpus``, whose own labels no method sees.

        ``later`` is what the caller will ask of the encoder afterwards; it shares the methods' passes.
        """
        watch = watch or Stopwatch(extractor)
        corpus = analyse_corpus(corpus).unlabelled()
        role_method, slot_method = (self.roles, self.slots) if corpus.fillers else (None, None)
        require_roles(slot_method, role_method)
        frame_corpus, known_frames = _with_dev(self.frames, corpus, dev, "frames")
        role_corpus = _with_dev(role_method, corpus, dev, "roles")[0] if role_method else corpus
        with watch.stage("encode"):
            stages = ((self.frames, frame_corpus), (role_method, role_corpus), (slot_method, corpus))
            extractor.prepare(
                [*(r for method, seen in stages if method for r in method.requests(seen)), *later]
            )

        with watch.stage("frames"):
            found = _checked(self.frames(frame_corpus, extractor, known_frames), len(frame_corpus.uses))
            frames = name_frames(found[: len(corpus.uses)], corpus.lemmas)
        roles = slots = None
        if role_method:
            with watch.stage("roles"):
                roles = label_roles(role_method, corpus, extractor, dev)
        if slot_method:
            with watch.stage("slots"):
                slots = label_slots(slot_method, corpus, extractor, frames, roles)
        nothing = [None] * len(corpus.fillers)
        return Labels(frames, slots or nothing, roles or nothing)


def label_roles(method: Method, corpus: Corpus, extractor: Extractor, dev: Corpus | None) -> list[str]:
    seen, known = _with_dev(method, corpus, dev, "roles")
    return name_by_size(
        _checked(method(seen, extractor, known), len(seen.fillers))[: len(corpus.fillers)], "role"
    )


def label_slots(
    method: SlotMethod,
    corpus: Corpus,
    extractor: Extractor,
    frames: Sequence[str],
    roles: Sequence[str] | None,
) -> list[str]:
    found = _checked(method(corpus, extractor, frames, roles), len(corpus.fillers))
    return name_by_size(found, "slot", [frames[filler.owner] for filler in corpus.fillers])


def require_roles(slots: SlotMethod | None, roles: Method | None) -> None:
    if slots and slots.needs_roles and not roles:
        raise InputError("slots=roles reuses the roles, which are switched off. Set slots=none too.")


def _with_dev(method: Method, corpus: Corpus, dev: Corpus | None, kind: str) -> tuple[Corpus, Known]:
    """What the method clusters, and the labels of ``kind`` that it may see."""
    if method.takes_labels and dev is not None:
        tuned = supervise(corpus, analyse_corpus(dev))
        if (getattr(tuned, kind) >= 0).any():
            return tuned.corpus, getattr(tuned, kind)
    if method.needs_labels:
        raise InputError(f"This method tunes on labelled {kind}, and data.dev has none that are not induced")
    return corpus, None


def _checked(clusters: Clusters, expected: int) -> Clusters:
    if len(clusters) != expected:
        raise InputError(
            f"A method gave {len(clusters)} labels for {expected} items. Frames need features of predicates, "
            "and roles and slots those of arguments."
        )
    return clusters
