"""Sentences, predicates and arguments as objects, for readers, rules and the methods that cluster.

Offsets count characters of ``Sentence.text`` and exclude their end. Token indexes count from 0.
The fields that do not count in comparisons are filled in by ``parsing.analyse_sentences``, on loading.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple, TypeVar

from frameind.plain.view import Edit, View

Span = tuple[int, int]
PREDICATE_OUTPUTS: Mapping[str, type] = {"confidence": float, "rival": str, "known": bool, "framenet": str}
ARGUMENT_OUTPUTS: Mapping[str, type] = {"slot_confidence": float, "role_confidence": float}
"""These two have the fields that a run adds to its labels."""
FACTUALITY: Mapping[str, type] = {"negated": bool, "hypothetical": bool}
"""The fields of a predicate's analysis that a run writes beside its labels."""
_MANY_TOKENS = 100
_Found = TypeVar("_Found")
_NAMES = {
    "nsubj": "subject",
    "csubj": "subject clause",
    "obj": "object",
    "iobj": "indirect object",
    "obl": "bare phrase",
    "ccomp": "clause",
    "xcomp": "complement",
    "advcl": "adverbial clause",
    "advmod": "adverb",
}
_PASSIVE_NAMES = {"nsubj": "agent of a passive", "obj": "subject of a passive"}


class Token(NamedTuple):
    """A word of a dependency parse. The root's ``head`` is None, and an unknown string is empty."""

    start: int
    end: int
    lemma: str
    pos: str
    head: int | None
    relation: str

    @property
    def span(self) -> Span:
        return self.start, self.end


class ExtendedToken(Token):
    """Few tokens have further keys, so only those pay for the room."""

    extra: Mapping[str, Any]


class Numeral(str):
    """An id that came as a JSON number, and goes back as one."""

    __slots__ = ()


class MadeUp(str):
    """A name that a reader gave to a document without an id. Another input may have the same one."""

    __slots__ = ()


class Realisation(NamedTuple):
    """How an argument is expressed: as the subject, after "from", and so on."""

    relation: str = ""
    """UD's name, without a subtype, for its relation in an active main clause. Empty without a parse."""
    marker: str = ""
    """Its preposition or subordinator, in lower case. Empty for a passive's agent."""
    circumstance: str = ""
    """``time``, ``place`` or empty."""
    passive: bool = False
    before: bool = False
    """It stands before the predicate."""

    @property
    def name(self) -> str:
        if self.marker:
            name = f"{self.marker} …"
        elif not self.relation:
            name = "before the verb" if self.before else "after the verb"
        else:
            name = (self.passive and _PASSIVE_NAMES.get(self.relation)) or _NAMES.get(
                self.relation, self.relation
            )
        return f"{name} ({self.circumstance})" if self.circumstance else name

    @property
    def signature(self) -> tuple[str | bool, ...]:
        """What stays the same when a clause is reordered or made passive."""
        return (self.relation, self.marker, self.circumstance) if self.relation else self.surface

    @property
    def surface(self) -> tuple[str | bool, ...]:
        """What can be seen without a parse."""
        return self.marker, self.before and not self.marker


@dataclass(frozen=True, slots=True)
class Argument:
    """A phrase that belongs to a predicate. ``spans`` count characters, and ``head`` is a token's index."""

    spans: tuple[Span, ...]
    head: int | None = None
    slot: str | None = None
    role: str | None = None
    extra: Mapping[str, Any] | None = None
    """Keys that pass through to the output."""
    realisation: Realisation = field(default=Realisation(), compare=False)
    filler: str = field(default="", compare=False)
    """The lemma of the content head or, without a parse, the last word."""
    content_head: int | None = field(default=None, compare=False)
    """The head token or, where that is a preposition, the noun under it. None without a parse."""
    phrase: Span = field(default=(0, 0), compare=False)
    """The whole phrase, also where ``spans`` has only its head word."""
    slot_confidence: float | None = None
    role_confidence: float | None = None
    referent: str | None = field(default=None, compare=False)
    """For a pronoun, the words of the mention that it stands for. ``filler`` is then that mention's."""

    def labelled(
        self,
        slot: str | None,
        role: str | None,
        slot_confidence: float | None = None,
        role_confidence: float | None = None,
    ) -> Argument:
        """The same argument and analysis, with other labels."""
        analysis = self.realisation, self.filler, self.content_head, self.phrase
        confidences = slot_confidence, role_confidence
        return Argument(self.spans, self.head, slot, role, self.extra, *analysis, *confidences, self.referent)


@dataclass(frozen=True, slots=True)
class Predicate:
    """A word that names an event. ``spans`` count characters, and ``head`` is a token's index."""

    spans: tuple[Span, ...]
    lemma: str = ""
    """With its particle ("carry out"). Filled in on loading where the file has none."""
    head: int | None = None
    frame: str | None = None
    arguments: tuple[Argument, ...] = ()
    induced: bool = False
    """The labels here and on the arguments are a run's output, and so not gold."""
    extra: Mapping[str, Any] | None = None
    pos: str = "VERB"
    """``VERB`` or ``NOUN``."""
    negated: bool = field(default=False, compare=False)
    hypothetical: bool = field(default=False, compare=False)
    """Planned, possible, asked for or the like. Without a parse, this and ``negated`` are False."""
    id: str = field(default="", compare=False)
    """The use's id, if it comes from a table."""
    confidence: float | None = None
    rival: str | None = None
    """The frame that came second."""
    known: bool | None = None
    framenet: str | None = None
    """This and ``known`` describe its frame, in a run's output."""

    def labelled(
        self,
        frame: str | None,
        arguments: tuple[Argument, ...],
        confidence: float | None = None,
        rival: str | None = None,
    ) -> Predicate:
        """The same predicate and analysis, with induced labels."""
        analysis = self.extra, self.pos, self.negated, self.hypothetical, self.id
        return Predicate(
            self.spans, self.lemma, self.head, frame, arguments, True, *analysis, confidence, rival
        )

    def unlabelled(self) -> Predicate:
        arguments = tuple(
            Argument(
                a.spans,
                a.head,
                None,
                None,
                None,
                a.realisation,
                a.filler,
                a.content_head,
                a.phrase,
                referent=a.referent,
            )
            for a in self.arguments
        )
        return Predicate(
            self.spans,
            self.lemma,
            self.head,
            arguments=arguments,
            pos=self.pos,
            negated=self.negated,
            hypothetical=self.hypothetical,
        )


@dataclass(frozen=True, slots=True)
class Sentence:
    """A text with its parse and its predicates. Before parsing, it may be a whole document."""

    text: str
    id: str | None = None
    doc: str | None = None
    """Consecutive sentences of one document are neighbours. Without one, a sentence has none."""
    offset: int | None = None
    """Where the sentence starts in its document, if it was cut from one."""
    tokens: tuple[Token, ...] | None = None
    predicates: tuple[Predicate, ...] | None = ()
    """None until a parser has looked for them; a loaded corpus has no None."""
    extra: Mapping[str, Any] | None = None
    analysed: bool = field(default=False, compare=False)
    pages: tuple[int, ...] = field(default=(), compare=False)
    """Where each page of its document starts, if it has pages. Analysis makes the key ``page`` of them."""

    def having(self, predicates: tuple[Predicate, ...]) -> Sentence:
        """As ``replace``, which takes three times as long."""
        rest = self.extra, self.analysed, self.pages
        return Sentence(self.text, self.id, self.doc, self.offset, self.tokens, predicates, *rest)

    def words(self, spans: Iterable[Span]) -> str:
        """The spans' plain words: without markup, and whole where a line end broke them."""
        if not self.tokens:
            return " ".join([self.text[start:end] for start, end in spans])
        return " ".join([self._words(*span) for span in spans])

    def _words(self, start: int, end: int) -> str:
        written = self.text[start:end]
        cuts_a_word = self.text[start - 1 : start].isalpha() or self.text[end : end + 1].isalpha()
        if written.isascii() and written.replace(" ", "").isalnum() and not cuts_a_word:
            return written
        view = self.plain()
        return view.text[slice(*view.place((start, end)))].strip() if view.text != self.text else written

    def plain(self) -> View:
        """The text as the parser read it, by the tokens' keys ``form`` and ``gap``."""
        return _remember(self, Sentence._make_plain)

    def _make_plain(self) -> View:
        edits: list[Edit] = []
        end = 0
        for token in self.tokens or ():
            # Without a gap, a form is one word of a treebank's contraction, which stays as it is written.
            if (keys := getattr(token, "extra", None)) and isinstance(gap := keys.get("gap"), str):
                edits.append((min(end, token.start), token.start, gap))
                if isinstance(form := keys.get("form"), str):
                    edits.append((token.start, token.end, form))
            end = token.end
        return View(self.text).edited([*edits, (end, len(self.text), "")] if edits else ())

    def covered(self, spans: Sequence[Span]) -> list[int]:
        """Indexes of the tokens that overlap the spans."""
        tokens = self.tokens or ()
        if len(tokens) < _MANY_TOKENS:
            found = [n for a, b in spans for n, token in enumerate(tokens) if token[0] < b and a < token[1]]
        else:
            order, starts, reaches = _remember(self, Sentence._order_tokens)
            near = ((a, order[bisect_right(reaches, a) : bisect_left(starts, b)]) for a, b in spans)
            found = [n for start, indexes in near for n in indexes if start < tokens[n].end]
        return sorted(set(found))

    def _order_tokens(self) -> tuple[list[int], list[int], list[int]]:
        """The tokens' indexes by their starts, those starts, and the furthest end up to each."""
        tokens = self.tokens or ()
        order = sorted(range(len(tokens)), key=lambda index: tokens[index].start)
        return order, [tokens[n].start for n in order], list(accumulate((tokens[n].end for n in order), max))

    def head_of(self, phrase: Predicate | Argument) -> int | None:
        """The phrase's head token: the one it names, or else its token nearest the root."""
        if not self.tokens:
            return None
        if phrase.head is not None:
            return phrase.head
        tokens = self.tokens
        return min(
            self.covered(phrase.spans),
            key=lambda index: (tokens[index].pos == "PUNCT", sum(1 for _ in self.ancestors(index))),
            default=None,
        )

    def ancestors(self, index: int) -> Iterator[int]:
        """The token's head, then that one's, up to the root. Ends even if the parse has a cycle."""
        tokens = self.tokens or ()
        for _ in tokens:
            head = tokens[index].head
            if head is None:
                return
            yield (index := head)


_REMEMBERED: dict[object, tuple[object, object, Any]] = {}


def _remember(sentence: Sentence, find: Callable[[Sentence], _Found]) -> _Found:
    """What ``find`` makes of the text and tokens. A sentence's phrases ask for it one after the other."""
    text, tokens, found = _REMEMBERED.get(find, (None, None, None))
    if text is not sentence.text or tokens is not sentence.tokens:
        _REMEMBERED[find] = sentence.text, sentence.tokens, (found := find(sentence))
    return found


class Use(NamedTuple):
    """One occurrence of a predicate: what frame induction clusters."""

    position: int
    """The sentence's index in ``Corpus.sentences``."""
    sentence: Sentence
    predicate: Predicate


class Filler(NamedTuple):
    """One argument of a use: what slot and role induction cluster."""

    owner: int
    """The use's index in ``Corpus.uses``."""
    use: Use
    argument: Argument


@dataclass(frozen=True)
class Corpus:
    """Sentences in reading order. Labels and features line up with ``uses`` or with ``fillers``."""

    sentences: Sequence[Sentence]
    language: str = "en"
    flaws: Counter[str] = field(default_factory=Counter)
    """What was mended or left out when a published corpus was read, and how often."""
    selection: Sequence[Use] | None = None

    @cached_property
    def uses(self) -> Sequence[Use]:
        if self.selection is not None:
            return self.selection
        return [
            Use(position, sentence, predicate)
            for position, sentence in enumerate(self.sentences)
            for predicate in sentence.predicates or ()
        ]

    @cached_property
    def fillers(self) -> Sequence[Filler]:
        return [
            Filler(owner, use, argument)
            for owner, use in enumerate(self.uses)
            for argument in use.predicate.arguments
        ]

    @cached_property
    def lemmas(self) -> Sequence[str]:
        return [use.predicate.lemma for use in self.uses]

    def select(self, indexes: Iterable[int]) -> Corpus:
        """Some of the uses, with every sentence still there as context."""
        uses = self.uses
        return replace(self, selection=[uses[index] for index in indexes])

    def neighbours(self, position: int, reach: int) -> range:
        """Positions of a sentence and of up to ``reach`` sentences of its document on each side."""
        doc = self.sentences[position].doc
        first = last = position
        if doc is not None:
            while first > max(position - reach, 0) and self.sentences[first - 1].doc == doc:
                first -= 1
            while (
                last < min(position + reach, len(self.sentences) - 1) and self.sentences[last + 1].doc == doc
            ):
                last += 1
        return range(first, last + 1)

    def unlabelled(self) -> Corpus:
        """What a method may see: no labels, and no ids or extra keys, which can give them away."""
        sentences = [
            Sentence(
                s.text,
                doc=s.doc,
                tokens=s.tokens,
                predicates=tuple(p.unlabelled() for p in s.predicates or ()),
                analysed=s.analysed,
            )
            for s in self.sentences
        ]
        return Corpus(sentences, self.language)

    def with_predicates(self, predicates: Iterable[Predicate]) -> Corpus:
        """The corpus with these, one for each use, in place of its own."""
        given = iter(predicates)
        sentences = [s.having(tuple([next(given) for _ in s.predicates or ()])) for s in self.sentences]
        return Corpus(sentences, self.language)

    def labels(self) -> Labels:
        """The labels that it has now, gold or induced."""
        arguments = [argument for use in self.uses for argument in use.predicate.arguments]
        frames = [use.predicate.frame for use in self.uses]
        return Labels(frames, [a.slot for a in arguments], [a.role for a in arguments])

    def gold(self) -> Labels:
        """The labels that the input came with, leaving out induced ones."""
        return Labels(
            frames=[None if u.predicate.induced else u.predicate.frame for u in self.uses],
            slots=[None if f.use.predicate.induced else f.argument.slot for f in self.fillers],
            roles=[None if f.use.predicate.induced else f.argument.role for f in self.fillers],
        )

    def labelled(self, labels: Labels) -> Corpus:
        """The corpus with induced labels in place of its own."""
        slots, roles = iter(labels.slots), iter(labels.roles)
        return self.with_predicates(
            p.labelled(frame, tuple(a.labelled(next(slots), next(roles)) for a in p.arguments))
            for (_, _, p), frame in zip(self.uses, labels.frames, strict=True)
        )


class Labels(NamedTuple):
    """A frame for each use, and a slot and a role for each filler; None where there is none.

    A slot's name counts only within its frame.
    """

    frames: Sequence[str | None]
    slots: Sequence[str | None]
    roles: Sequence[str | None]
