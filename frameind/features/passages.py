"""What the encoder reads for a word: its plain sentence or its lemmas, in a pattern, among neighbours."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field

from frameind.corpus import Argument, Corpus, Predicate, Sentence, Span, Use
from frameind.encoders import Target
from frameind.errors import InputError
from frameind.features.lemmas import lemma_of
from frameind.plain import View, make_plain

_WORD = re.compile(r"\w+")
_CHUNK = re.compile(r"\S+")


def word_of(sentence: Sentence, phrase: Predicate | Argument, word: str) -> Span:
    """The ``first``, ``last`` or ``head`` word of a phrase, or ``all`` of its first span.

    With no parse, a predicate's head is its first word and an argument's is its last.
    """
    if word == "all":
        return min(phrase.spans)
    if word == "head":
        if sentence.tokens and (head := sentence.head_of(phrase)) is not None:
            token = sentence.tokens[head]
            if token.end > token.start:
                return token.span
        word = "first" if isinstance(phrase, Predicate) else "last"
    if word not in ("first", "last"):
        raise InputError(f"word must be first, last, head or all, not {word!r}")
    span = min(phrase.spans) if word == "first" else max(phrase.spans)
    words = [match.span() for match in _CHUNK.finditer(sentence.text, *span)] or [span]
    return words[0] if word == "first" else words[-1]


def pattern_words(pattern: str) -> list[str]:
    words = str(pattern).split()
    if words != ["T"] and words.count("_") != 1:
        raise InputError(f"A pattern is T, or has one _ between spaces, like 'T and then _'; not {pattern!r}")
    return words


@dataclass
class Passages:
    corpus: Corpus
    context: int = 0
    """Sentences on each side."""
    window: int | None = None
    """If set, only this many words on each side of the target are kept."""
    lemmatise: bool = False
    _rewritten: dict[int, "View | _Rewrite"] = field(default_factory=dict, init=False)
    _surroundings: dict[int, tuple[str, str]] = field(default_factory=dict, init=False)
    _joined: dict[int, str] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        for name, value in (("context", self.context), ("window", self.window or 0)):
            if not isinstance(value, int) or value < 0:
                raise InputError(f"{name} must be a whole number from 0, not {value!r}")

    def word(self, use: Use, span: Span) -> Target:
        """A span of the use's sentence, where it stands."""
        start, end = self._place(use.position, span)
        before, after = self._around(use.position)
        if use.position not in self._joined:
            self._joined[use.position] = before + self._text(use.position) + after
        return self._trim(Target(self._joined[use.position], len(before) + start, len(before) + end))

    def pattern(self, use: Use, pattern: str) -> Target:
        """The mask ``_`` of a pattern such as ``T and then _``, which takes the place of the predicate ``T``.

        A particle that stands apart from its verb stays there, unless the pattern hides the verb.
        """
        head = word_of(use.sentence, use.predicate, "head")
        if (words := pattern_words(pattern)) == ["T"]:
            return self.word(use, head)
        text = self._text(use.position)
        runs = _merge(text, [self._place(use.position, span) for span in use.predicate.spans])
        anchor = self._place(use.position, head)[0]
        start, end = next((run for run in runs if run[1] > anchor), runs[0])
        if "T" not in words:
            left, right = _without(text, 0, start, runs), _without(text, end, len(text), runs)
        else:
            left, right = text[:start], text[end:]
        words = [text[start:end] if word == "T" else word for word in words]
        at = pattern.split().index("_")
        before, after = self._around(use.position)
        left = before + left + "".join(f"{word} " for word in words[:at])
        right = "".join(f" {word}" for word in words[at + 1 :]) + right + after
        return self._trim(Target(left + right, len(left), len(left)))

    def _text(self, position: int) -> str:
        return self._rewrite(position).text

    def _place(self, position: int, span: Span) -> Span:
        return self._rewrite(position).place(span)

    def _rewrite(self, position: int) -> "View | _Rewrite":
        if position not in self._rewritten:
            view = _plain(sentence := self.corpus.sentences[position])
            self._rewritten[position] = (
                _lemmatise(sentence, view, self.corpus.language) if self.lemmatise else view
            )
        return self._rewritten[position]

    def _around(self, position: int) -> tuple[str, str]:
        if not self.context:
            return "", ""
        if position not in self._surroundings:
            near = self.corpus.neighbours(position, self.context)
            self._surroundings[position] = (
                "".join(f"{self._text(other)} " for other in range(near.start, position)),
                "".join(f" {self._text(other)}" for other in range(position + 1, near.stop)),
            )
        return self._surroundings[position]

    def _trim(self, target: Target) -> Target:
        return target if self.window is None else trim(target, self.window)


def trim(target: Target, window: int) -> Target:
    """With only so many words on each side."""
    text, start, end = target
    dropped_left = text[:start].rsplit(maxsplit=window)[: -window or None]
    dropped_right = text[end:].split(maxsplit=window)[window:]
    cut = len(text) - len(text[len("".join(dropped_left)) :].lstrip()) if dropped_left else 0
    cut = min(cut, start)
    stop = (
        max(len(text[: len(text) - len("".join(dropped_right))].rstrip()), end)
        if dropped_right
        else len(text)
    )
    return Target(text[cut:stop], start - cut, end - cut)


def _plain(sentence: Sentence) -> View:
    """A sentence that was not parsed loses its markup here, unless a given phrase would go with it."""
    if sentence.tokens:
        return sentence.plain()
    view = make_plain(sentence.text)
    if view.text != sentence.text:
        for predicate in sentence.predicates or ():
            phrases: list[Predicate | Argument] = [predicate, *predicate.arguments]
            for phrase in phrases:
                for word in ("first", "last"):
                    if not view.text[slice(*view.place(word_of(sentence, phrase, word)))].strip():
                        return View(sentence.text)
    return view


def _merge(text: str, spans: Sequence[Span]) -> list[Span]:
    """Spans joined wherever only white space lies between them."""
    runs: list[Span] = []
    for start, end in sorted(spans):
        if runs and not text[runs[-1][1] : start].strip():
            runs[-1] = (runs[-1][0], max(end, runs[-1][1]))
        else:
            runs.append((start, end))
    return runs


def _without(text: str, start: int, end: int, gaps: Sequence[Span]) -> str:
    kept = ""
    for gap_start, gap_end in gaps:
        if start <= gap_start and gap_end <= end:
            kept, start = kept + text[start:gap_start].rstrip(), gap_end
    return kept + text[start:end]


@dataclass
class _Rewrite:
    """A text with its words replaced, and where each word was and is."""

    plain: View
    text: str
    old: list[Span]
    new: list[Span]

    def place(self, span: Span) -> Span:
        span = self.plain.place(span)
        first = min(bisect_right(self.old, span[0], key=lambda word: word[1]), len(self.old) - 1)
        last = max(bisect_right(self.old, span[1] - 1, key=lambda word: word[0]) - 1, first)
        return self.new[first][0], self.new[last][1]


def _lemmatise(sentence: Sentence, plain: View, language: str) -> _Rewrite:
    text = plain.text
    given = {
        plain.place(token.span): token.lemma for token in sentence.tokens or () if token.end > token.start
    }
    old = sorted(given) or [match.span() for match in _WORD.finditer(text)]
    if not old:
        return _Rewrite(plain, text, [(0, len(text))], [(0, len(text))])
    for predicate in sentence.predicates or ():
        if len(predicate.spans) == 1 and _WORD.fullmatch(predicate.lemma):
            given[plain.place(predicate.spans[0])] = predicate.lemma
    parts, new, length, done = [], [], 0, 0
    for start, end in old:
        lemma = given.get((start, end)) or lemma_of(text[start:end], language)
        # The parse's tokens may touch ("do|n't"), and their lemmas must not.
        gap = (text[done:start] or " ") if done else text[:start]
        parts += [gap, lemma]
        length += len(gap) + len(lemma)
        new.append((length - len(lemma), length))
        done = end
    return _Rewrite(plain, "".join(parts) + text[done:], old, new)
