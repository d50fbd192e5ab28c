"""Adding new text to a lexicon, and leaving what it has as it is."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from frameind.corpus import Corpus
from frameind.corpus.ids import find_use_ids, split_documents
from frameind.encoders import Extractor
from frameind.induction.notes import FrameNote
from frameind.lexicon.arguments import strip_sense
from frameind.lexicon.contents import Contents, Held, enter_frames
from frameind.lexicon.counting import count_corpus
from frameind.lexicon.describe import measure_centrality
from frameind.lexicon.edition import Edition
from frameind.lexicon.following import add_followers
from frameind.lexicon.founding import propose_labels
from frameind.lexicon.frames import summed
from frameind.lexicon.guessing import keep_labels
from frameind.lexicon.senses import SenseKey, add_tallies, make_example, number_senses
from frameind.lexicon.substitutes import SAMPLE, add_substitutes
from frameind.lexicon.taught_uses import remove_taught, restore_taught


@dataclass(frozen=True)
class Growth:
    """What new text added to a lexicon, under the corrected names."""

    documents: int
    uses: int
    frames: Sequence[str]
    """The new ones, the largest first."""
    verbs: Mapping[str, str | None]
    """Each new verb with its commonest frame, the commonest verb first."""
    skipped: Sequence[str] = ()
    """The names of the documents that were already there."""
    replaced: Sequence[str] = ()
    """The ids of those that took the place of an earlier version. ``documents`` counts them too."""


class Grown(NamedTuple):
    edition: Edition
    proposed: Corpus
    """The documents that were added, with their labels before any correction."""
    source: Corpus
    """The same documents as they were read, with any gold labels."""
    growth: Growth


def grow_lexicon(edition: Edition, source: Corpus, extractor: Extractor) -> Grown:
    """Add all of ``source``. ``runs.growing`` chooses the documents, and keeps their fingerprints.

    They get the labels that ``label`` gives them from the grown lexicon. Taught uses have theirs already.
    """
    contents, proposed = edition.settle(), source
    contents = replace(contents, growths=contents.growths + bool(source.sentences))
    if source.uses:
        others = remove_taught(contents.taught, source)
        others, notes = propose_labels(edition, others, extractor) if others.uses else (others, {})
        contents = _count_in(contents, restore_taught(source, others), notes, extractor)
        contents, others = keep_labels(contents, others, extractor)
        proposed = restore_taught(source, others)
        contents = add_followers(_renew_held(contents, proposed), edition.draft, proposed, extractor)
        if edition.draft.leads:  # The prototypes have moved, so a moved use may draw more.
            moved = Edition.of(contents, edition.steps, settling=True)
            contents = add_followers(moved.settle(), moved.draft, proposed, extractor)
    # Settled again, since the corrections have now met new slots and names.
    contents = Edition.of(contents, edition.steps, settling=True).settle()
    grown = Edition.of(contents, edition.steps, edition.text, edition.draft.find_in_text)

    had_frames, had_verbs = set(edition.frames), {sense.verb for sense in edition.senses if sense.uses}
    senses = sorted((s for s in grown.senses if s.uses and s.verb not in had_verbs), key=lambda s: s.uses)
    frames = {sense.verb: sense.frame for sense in senses}
    growth = Growth(
        sum(1 for _ in split_documents(source.sentences)),
        len(source.uses),
        tuple(name for name in grown.frames if name not in had_frames),
        {verb: frames[verb] for verb in summed((sense.verb, sense.uses) for sense in senses[::-1])},
    )
    return Grown(grown, proposed, source, growth)


def _count_in(
    contents: Contents, corpus: Corpus, notes: Mapping[str, FrameNote], extractor: Extractor
) -> Contents:
    """The contents with the new uses in their counts, examples and prototypes."""
    numbering = number_senses(corpus)
    weights = np.zeros(len(contents.prototypes.vectors) + len(numbering.keys), np.float32)
    rows: dict[SenseKey, int] = {}
    for sense in contents.senses:
        if not sense.pinned and sense.row is not None:
            weights[sense.row] += sense.uses
            rows.setdefault(sense.key, sense.row)
    fresh = [key for key in numbering.keys if key not in rows]
    rows |= {key: row for row, key in enumerate(fresh, len(contents.prototypes.vectors))}
    of_uses = np.array([rows[key] for key in numbering.keys])[numbering.of_uses]
    weights = weights[: len(contents.prototypes.vectors) + len(fresh)]
    prototypes = contents.prototypes.grow(corpus, extractor, of_uses, weights)

    tallies = count_corpus(corpus, measure_centrality(corpus, of_uses, prototypes, extractor))
    tallies = [replace(tally, row=rows[tally.key], added=contents.growths) for tally in tallies]
    if any(sense.substitutes for sense in contents.senses):
        uses = np.flatnonzero(of_uses >= len(contents.prototypes.vectors))
        numbers = numbering.of_uses[uses]
        tallies = add_substitutes(tallies, corpus.select(uses), numbers, prototypes, extractor, SAMPLE)
    senses = add_tallies(contents.senses, tallies)
    frames = enter_frames(contents.frames, senses, notes, contents.growths)
    fitted = contents.fitted and list(map(strip_sense, add_tallies(contents.fitted, tallies)))
    return replace(contents, senses=senses, fitted=fitted, frames=frames, prototypes=prototypes)


def _renew_held(contents: Contents, proposed: Corpus) -> Contents:
    """A use that was corrected in applied text is counted, now that the lexicon has grown by that text."""
    uses = dict(zip(find_use_ids(proposed), proposed.uses, strict=True)) if contents.held else {}
    held = (
        Held(make_example(use, old.example.id), use.predicate.frame, use.predicate.pos)
        if not old.counted and (use := uses.get(old.example.id))
        else old
        for old in contents.held
    )
    return replace(contents, held=tuple(held))
