"""Upgrading a lexicon that is to label, if its shipped models or its default parser have changed.

Its senses, counts and corrections stay as they are. Its own sentences keep their labels, and the new model
places its senses again.
"""

from __future__ import annotations

import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

import numpy as np

from frameind.corpus import Argument, Corpus, Predicate, Sentence, Use
from frameind.corpus.views import to_corpus
from frameind.encoders import Extractor
from frameind.errors import InputError
from frameind.features.rows import Vectors, normalise
from frameind.induction.known.model import KnownModel
from frameind.induction.known.words import is_listed
from frameind.lexicon.contents import Contents
from frameind.lexicon.earlier import EarlierArgument, EarlierUse, digest_word, outline
from frameind.lexicon.edition import Edition
from frameind.lexicon.moves import Move, find_fate
from frameind.lexicon.prototypes import Prototypes
from frameind.lexicon.provenance import describe_encoder
from frameind.lexicon.senses import Example, SenseKey
from frameind.runs.text import ReadText

log = logging.getLogger(__name__)

MOST_USES = 200_000
"""No further part of a run's text is read after so many, which bounds the time and the lexicon's size."""


class _Origin(NamedTuple):
    """What labels were before a lexicon's built-in corrections."""

    key: SenseKey
    slots: Mapping[str | None, str | None]


class _Uses(NamedTuple):
    corpus: Corpus
    origins: Sequence[_Origin]


def upgrade_lexicon(edition: Edition, read_text: ReadText, extractor: Extractor) -> Edition:
    """The same edition if it needs no upgrade. Nothing is saved."""
    contents = edition.contents
    provenance, is_outdated = contents.provenance, _has_outdated_vectors(contents, extractor)
    is_english = isinstance(extractor.encoder, KnownModel) and is_listed(provenance.language)
    lacks_dictionary = is_english and not provenance.has_dictionary
    if not (is_outdated or provenance.had_default_parser or lacks_dictionary):
        return edition
    log.info("This lexicon is from an earlier release, and is upgraded in memory. Its folder is not changed.")
    earlier = dict(contents.earlier)
    sums: dict[SenseKey, Vectors] = {}
    for corpus, origins in _read_uses(edition, read_text):
        for use, origin in zip(corpus.uses, origins, strict=True):
            earlier.setdefault(
                digest_word(use.sentence.text, use.predicate.spans), _describe_use(use, origin)
            )
        for positions, rows in contents.prototypes.place_uses(corpus, extractor) if is_outdated else ():
            for position, row in zip(positions.tolist(), rows, strict=True):
                sums[origins[position].key] = row + sums.get(origins[position].key, 0)
    if provenance.had_default_parser:
        provenance = replace(provenance, parser=None, has_reader=True)
    if is_outdated:
        encoder = describe_encoder(extractor.encoder)
        provenance = replace(provenance, encoder=encoder, identity=extractor.identity)
        contents = replace(contents, prototypes=_place_senses(contents, sums, extractor))
    contents = replace(contents, provenance=replace(provenance, has_dictionary=True), earlier=earlier)
    return Edition.of(contents, edition.steps, edition.text, edition.draft.find_in_text)


def _has_outdated_vectors(contents: Contents, extractor: Extractor) -> bool:
    """They are of a shipped model with other weights. A model of the user's has a path for its name."""
    model, provenance = extractor.encoder, contents.provenance
    return (
        isinstance(model, KnownModel)
        and model.name.isidentifier()
        and (provenance.encoder.get("model") or "").isidentifier()
        and extractor.identity != provenance.identity
    )


def _read_uses(edition: Edition, read_text: ReadText) -> Iterator[_Uses]:
    """The uses of the run's text, and then those that only the lexicon has."""
    contents, seen = edition.contents, set[tuple[str, SenseKey]]()
    try:
        for found in _read_stored_uses(edition, read_text):
            yield found
            pairs = zip(found.corpus.uses, found.origins, strict=True)
            seen.update((digest_word(u.sentence.text, u.predicate.spans), origin.key) for u, origin in pairs)
    except InputError as error:
        log.warning("%s\nThe lexicon is upgraded from its examples.", error)
    examples = {(example, sense.key): None for sense in contents.senses for example in sense.examples}
    held = (use for use in contents.held if not use.after and not use.gone)
    examples |= {(use.example, SenseKey(use.example.verb, use.pos, use.frame)): None for use in held}
    left = [(e, key) for e, key in examples if (digest_word(e.text, e.spans), key) not in seen]
    yield _Uses(Corpus([_make_sentence(e) for e, _ in left]), [_Origin(key, {}) for _, key in left])


def _read_stored_uses(edition: Edition, read_text: ReadText) -> Iterator[_Uses]:
    """Those whose labels the lexicon gave, and that can be traced through its built-in corrections."""
    origins, count = _trace_senses(edition.contents, edition.built_in_moves), 0
    for part in text.parts if (text := read_text()) else ():
        corpus = to_corpus(part)
        keys = {n: SenseKey(p.lemma, p.pos, p.frame) for n, (*_, p) in enumerate(corpus.uses) if p.induced}
        for key in set(keys.values()) - origins.keys():  # Applied text has senses that the lexicon lacks.
            is_moved = find_fate(edition.built_in_moves, key.frame, key.verb).moves
            if key.frame in edition.contents.frames and not is_moved:
                origins[key] = _Origin(key, {})
        traced = {number: origins[key] for number, key in keys.items() if key in origins}
        yield _Uses(corpus.select(traced), list(traced.values()))
        if (count := count + len(traced)) >= MOST_USES:
            return


def _trace_senses(contents: Contents, moves: Sequence[Move]) -> dict[SenseKey, _Origin]:
    """For each verb and frame after the moves, the largest sense that ends there."""
    origins = {}
    for sense in sorted(contents.senses, key=lambda sense: sense.uses):
        fate = find_fate(moves, sense.frame, sense.verb)
        slots = {
            reduce(lambda slot, move: move.move_slot(slot, v.realisation), fate.moves, v.slot): v.slot
            for v in sense.valences
        }
        origins[SenseKey(fate.verb, sense.pos, fate.frame)] = _Origin(sense.key, slots)
    return origins


def _describe_use(use: Use, origin: _Origin) -> EarlierUse:
    arguments = (
        EarlierArgument(*outline(a.spans), origin.slots.get(a.slot, a.slot), a.role)
        for a in use.predicate.arguments
    )
    return EarlierUse(origin.key.frame, tuple(arguments))


def _make_sentence(example: Example) -> Sentence:
    arguments = tuple(Argument(a.spans, slot=a.slot, role=a.role) for a in example.arguments)
    return Sentence(example.text, predicates=(Predicate(example.spans, example.verb, arguments=arguments),))


def _place_senses(contents: Contents, sums: Mapping[SenseKey, Vectors], extractor: Extractor) -> Prototypes:
    """``sums`` are of the senses' uses. A sense or seed without any lies between its word and its frame."""
    keys = {s.row: s.key for s in (*contents.fitted, *contents.senses) if s.row is not None}
    keys |= {seed.row: SenseKey(seed.verb, seed.pos, seed.frame) for seed in contents.seeds}
    of_frames: dict[str | None, list[Vectors]] = defaultdict(list)
    for key, total in sums.items():
        of_frames[key.frame].append(normalise(total))
    bare = [row for row, key in keys.items() if key not in sums]
    vectors = np.zeros_like(contents.prototypes.vectors)
    vectors[bare] = _place_words((keys[row].verb for row in bare), contents.prototypes, extractor)
    for row, key in keys.items():
        vectors[row] += sums[key] if key in sums else normalise(sum(of_frames[key.frame], 0 * vectors[row]))
    return replace(contents.prototypes, vectors=vectors[:0]).extend([vectors])


def _place_words(lemmas: Iterable[str], prototypes: Prototypes, extractor: Extractor) -> Vectors:
    examples = [Example(lemma, lemma, ((0, len(lemma.partition(" ")[0])),)) for lemma in lemmas]
    return prototypes.place_examples(examples, extractor)
