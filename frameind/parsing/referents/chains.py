"""From each pronoun's likely candidates back to a mention that names someone or something."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from torch import Tensor

from frameind.parsing.referents.mentions import Kind, Mention, Mentions
from frameind.parsing.referents.pairs import MOSTLY, list_pairs
from frameind.parsing.referents.rivals import find_rivals
from frameind.parsing.referents.scorer import Scorer

LIMITS = {Kind.HE: 0.5, Kind.SHE: 0.5, Kind.IT: 0.6, Kind.THEY: 0.6}
"""The least chance at which a pronoun gets a referent."""
SHARPNESS = 1.5
"""The power of the chances that a pronoun passes on. At 1, a long chain would lose its start."""
_EXCLUSION = 0.9
"""The share of its chance that a pronoun's rival loses. The tree may be wrong."""
_NEGLIGIBLE = 0.01

Chances = dict[int, float]
"""By the numbers of mentions."""


def trace_referents(mentions: Mentions, sketches: Tensor, scorer: Scorer) -> dict[int, int]:
    """The referent of each pronoun or description that has a sure one, by the mentions' numbers."""
    found, referents = mentions.found, dict(_name_descriptions(mentions, scorer.people))
    beliefs = {description: {name: 1.0} for description, name in referents.items()}
    called = defaultdict[str, list[float]](lambda: [0.0] * Kind.NAME)
    rivals = find_rivals(mentions)
    for pronoun, links in _link_pronouns(mentions, sketches, scorer):
        kind, chances = found[pronoun].kind, _follow(links, beliefs, found)
        nothing = max(1 - sum(chances.values()), 0)
        others = _follow(dict.fromkeys(rivals.get(pronoun, ()), 1.0), beliefs, found)
        excluded = {found[noun].key: min(chance, 1) for noun, chance in others.items()}
        for noun in chances:
            # Whoever has been "he" will hardly be "she".
            before = called[key := found[noun].key]
            chances[noun] *= (before[kind] + 1) / (sum(before) + 1)
            chances[noun] *= 1 - _EXCLUSION * excluded.get(key, 0)
        for noun, chance in _normalise(chances, nothing, 1).items():
            if chance > LIMITS[kind]:
                referents[pronoun] = noun
        beliefs[pronoun] = _normalise(chances, nothing, SHARPNESS)
        for noun, chance in beliefs[pronoun].items():
            called[found[noun].key][kind] += chance
    return referents


def _link_pronouns(mentions: Mentions, sketches: Tensor, scorer: Scorer) -> Iterator[tuple[int, Chances]]:
    for pairs in list_pairs(mentions, scorer.people):
        table = scorer(sketches, pairs)[:, :-1].exp().tolist()
        for pronoun, candidates, row in zip(
            pairs.pronouns.tolist(), pairs.candidates.tolist(), table, strict=True
        ):
            yield (
                pronoun,
                {c: chance for c, chance in zip(candidates, row, strict=True) if chance > _NEGLIGIBLE},
            )


def _follow(links: Chances, beliefs: Mapping[int, Chances], found: Sequence[Mention]) -> Chances:
    """Through pronouns to nouns. Of the nouns with one key, the likeliest gets the chances of all."""
    chances, pooled, leaders = (
        defaultdict[int, float](float),
        defaultdict[int, float](float),
        dict[str, int](),
    )
    for candidate, chance in links.items():
        for noun, share in beliefs.get(candidate, {candidate: 1.0}).items():
            chances[noun] += chance * share
    for noun in sorted(chances, key=chances.__getitem__, reverse=True):
        pooled[leaders.setdefault(found[noun].key, noun)] += chances[noun]
    return pooled


def _normalise(chances: Chances, nothing: float, power: float) -> Chances:
    whole = sum(chance**power for chance in (*chances.values(), nothing))
    shares = ((noun, chance**power / whole) for noun, chance in chances.items())
    return {noun: share for noun, share in shares if share > _NEGLIGIBLE}


def _name_descriptions(mentions: Mentions, people: Mapping[str, int]) -> Iterator[tuple[int, int]]:
    """Anna Berg is "the carpenter" if she was called a carpenter, and so far no one else was.

    Of things, only one with a number is named so: "the pump" after "Pump #3".
    """
    bearers = defaultdict[str, dict[str, int]](dict)
    for number, mention in enumerate(mentions.found):
        if mention.kind is Kind.NAME and not mention.is_plural:
            for noun in mention.nouns:
                if mention.is_numbered or people.get(noun) == MOSTLY:
                    bearers[noun].setdefault(mention.key, number)
        elif mention.kind > Kind.GROUP:
            own = bearers[mention.key]
            if mentions.trees[mention.sentence].form[mention.first : mention.last] != ["the"]:
                own[""] = number
            elif len(own) == 1 and "" not in own:
                yield number, next(iter(own.values()))
