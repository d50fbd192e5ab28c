"""From each pronoun's likely candidates back to a mention that names someone or something."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from torch import Tensor

from frameind.parsing.referents.mentions import Kind, Mention, Mentions
from frameind.parsing.referents.pairs import list_pairs
from frameind.parsing.referents.scorer import Scorer

LIMITS = {Kind.HE: 0.5, Kind.SHE: 0.5, Kind.IT: 0.6, Kind.THEY: 0.6}
"""The least chance at which a pronoun gets a referent."""
SHARPNESS = 1.5
"""The power of the chances that a pronoun passes on. At 1, a long chain would lose its start."""
_NEGLIGIBLE = 0.01


def trace_referents(mentions: Mentions, sketches: Tensor, scorer: Scorer) -> dict[int, int]:
    """The referent of each pronoun or description that has a sure one, by the mentions' numbers."""
    found, referents = mentions.found, dict(_name_descriptions(mentions))
    beliefs = {description: {name: 1.0} for description, name in referents.items()}
    for pairs in list_pairs(mentions, scorer.people):
        table = scorer(sketches, pairs)[:, :-1].exp().tolist()
        for pronoun, candidates, row in zip(
            pairs.pronouns.tolist(), pairs.candidates.tolist(), table, strict=True
        ):
            chances = defaultdict[int, float](float)
            for candidate, chance in zip(candidates, row, strict=True):
                if chance > _NEGLIGIBLE:
                    for noun, share in beliefs.get(candidate, {candidate: 1.0}).items():
                        chances[noun] += chance * share
            pooled = _pool(chances, found)
            if pooled and pooled[best := max(pooled, key=pooled.__getitem__)] >= LIMITS[found[pronoun].kind]:
                referents[pronoun] = best
            whole = sum(c**SHARPNESS for c in (*pooled.values(), abs(1 - sum(pooled.values()))))
            beliefs[pronoun] = {noun: c**SHARPNESS / whole for noun, c in pooled.items() if c > _NEGLIGIBLE}
    return referents


def _pool(chances: Mapping[int, float], found: Sequence[Mention]) -> dict[int, float]:
    """Of the mentions with one key, the likeliest gets the chances of all."""
    leaders, pooled = dict[str, int](), defaultdict[int, float](float)
    for noun in sorted(chances, key=chances.__getitem__, reverse=True):
        pooled[leaders.setdefault(found[noun].key, noun)] += chances[noun]
    return pooled


def _name_descriptions(mentions: Mentions) -> Iterator[tuple[int, int]]:
    """Anna Berg is "the carpenter" if she was called a carpenter, and so far no one else was."""
    bearers = defaultdict[str, dict[str, int]](dict)
    for number, mention in enumerate(mentions.found):
        if mention.kind is Kind.NAME and not mention.is_plural:
            for noun in mention.nouns:
                bearers[noun].setdefault(mention.key, number)
        elif mention.kind > Kind.GROUP:
            own = bearers[mention.key]
            if mentions.trees[mention.sentence].form[mention.first : mention.last] != ["the"]:
                own[""] = number
            elif len(own) == 1 and "" not in own:
                yield number, next(iter(own.values()))
