"""A corpus of any size and its cached features, made from a real corpus and its real features.

Sentences are drawn at random with their parses, arguments and gold labels. Each verb of a copy gets a tag
beside it, so that no two model inputs are the same. The tag also leads back to the real features.
"""

import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from frameind.clustering.arrays import blocks
from frameind.corpus import Corpus, Predicate, Sentence, Span, Token
from frameind.encoders import Encoder, Extractor, Request, State, Target
from frameind.encoders.cache import keys_of, write_shard
from frameind.encoders.requests import Output
from frameind.formats.tokens import extended

TOP_SHARE = 0.05
# Times the spread of the real states: for a use, and for a made-up verb.
USE_NOISE, VERB_NOISE = 0.3, 0.7
SWAPPED_SUBSTITUTES = 0.2

_TAG = re.compile(r"~([0-9]{3})[0-9]{7}")
_BLANK = "~0000000000"
_NEXT_WORD = re.compile(r"\s(?=\S)|$")


def expand(real: Corpus, count: int) -> Corpus:
    """About ``count`` uses at the real frequencies, except that the commonest verb has 5% of them.

    A verb that occurs once stands for all that were not seen. Its copies are shared by Zipf's law among
    made-up verbs, so the vocabulary grows with the square root of the size.
    """
    uses = Counter(real.lemmas)
    models = [_with_blanks(sentence) for sentence in real.sentences if sentence.predicates]
    top, most = uses.most_common(1)[0]
    sizes = np.array([len(model.predicates) for model in models])
    tops = np.array([sum(p.lemma == top for p in model.predicates) for model in models])
    boost = TOP_SHARE * sizes[tops == 0].sum() / (most - TOP_SHARE * sizes[tops > 0].sum())
    chances = np.where(tops > 0, boost, 1.0)
    chances /= chances.sum()

    random = np.random.default_rng(0)
    drawn = random.choice(len(models), count, p=chances)
    drawn = drawn[: np.searchsorted(sizes[drawn].cumsum(), count) + 1].tolist()
    variants = ((random.zipf(2, len(drawn)) - 1) % 1000).tolist()

    def copy(number: int, model: Sentence, variant: int) -> Sentence:
        text, predicates = model.text, []
        for predicate in model.predicates:
            own = variant if uses[predicate.lemma] == 1 else 0
            text = text.replace(_BLANK, f"~{own:03}{number + 1:07}", 1)
            predicates.append(replace(predicate, lemma=f"{predicate.lemma}{own}") if own else predicate)
        return Sentence(text, str(number), f"d{number // 30}", None, model.tokens, tuple(predicates))

    return Corpus([copy(n, models[drawn[n]], variant) for n, variant in enumerate(variants)])


def _with_blanks(sentence: Sentence) -> Sentence:
    """A tag sticks to the word after its verb, so that a window of words still holds the same ones."""
    text, predicates = sentence.text, sorted(sentence.predicates, key=lambda p: max(p.spans))
    cuts = [_NEXT_WORD.search(text, max(p.spans)[1]).end() for p in predicates]
    for cut in reversed(cuts):
        text = text[:cut] + _BLANK + text[cut:]

    def moved(start: int, end: int) -> Span:
        return start + len(_BLANK) * bisect_right(cuts, start), end + len(_BLANK) * bisect_left(cuts, end)

    def placed(predicate: Predicate) -> Predicate:
        predicate, *arguments = (
            replace(phrase, spans=tuple(moved(*span) for span in phrase.spans))
            for phrase in (predicate, *predicate.arguments)
        )
        return replace(predicate, arguments=tuple(arguments))

    tokens = tuple(
        extended(Token(*moved(*token.span), *token[2:]), getattr(token, "extra", None))
        for token in sentence.tokens or ()
    )
    return Sentence(text, tokens=tokens or None, predicates=tuple(map(placed, predicates)))


def original(target: Target) -> Target:
    text, start, end = target
    before, inside, after = (_TAG.sub("", part) for part in (text[:start], text[start:end], text[end:]))
    return Target(before + inside + after, len(before), len(before) + len(inside))


@dataclass
class Expander(Extractor):
    """Fills its cache with the features of the originals, plus noise, and lists what it did not encode."""

    real: Extractor = field(kw_only=True)
    spared: list[tuple[Extractor, Mapping[Target, set[Output]]]] = field(default_factory=list)

    def using(self, encoder: Encoder) -> "Expander":
        real = self.real.using(encoder)
        return replace(self, encoder=encoder, hardware=real.hardware, real=real)

    @property
    def _module(self):
        return self.real._module

    def _compute(self, wanted: Mapping[Target, set[Output]]) -> None:
        self.spared.append((self, wanted))
        targets: dict[Output, list[Target]] = defaultdict(list)
        for target, outputs in wanted.items():
            for output in outputs:
                targets[output].append(target)
        for output, copies in targets.items():
            for part, rows in self._noisy(output, copies):
                write_shard(self._cache.table(output).folder, keys_of(copies[part]), rows)

    def _noisy(self, output: Output, copies: list[Target]) -> Iterator[tuple[slice, np.ndarray]]:
        numbers: dict[Target, int] = {}
        sources = np.array([numbers.setdefault(original(copy), len(numbers)) for copy in copies])
        variants = np.array([int(tag[1]) if (tag := _TAG.search(c.text, c.end)) else 0 for c in copies])
        real = self.real.rows(Request(output, list(numbers)))
        random = np.random.default_rng(0)
        noise = random.standard_normal((4099, real.shape[1]), np.float32) * real.std(axis=0)
        for part in blocks(len(copies), real.shape[1]):
            rows = real[sources[part]]
            if isinstance(output, State):
                rows += random.standard_normal(rows.shape, np.float32) * (USE_NOISE * real.std(axis=0))
                new = np.flatnonzero(variants[part])
                rows[new] += VERB_NOISE * noise[(1000 * sources[part] + variants[part])[new] % len(noise)]
            else:
                swapped = np.tile(random.random((len(rows), output.k)) < SWAPPED_SUBSTITUTES, 2)
                rows = np.where(swapped, real[random.integers(len(real), size=len(rows))], rows)
            yield part, rows
