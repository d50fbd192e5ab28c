"""The one analysis of a sentence. Later stages read its results from the predicates and arguments."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace
from sys import intern

from frameind.corpus import Argument, Corpus, Predicate, Realisation, Sentence, Span
from frameind.formats.reading import without_collector
from frameind.parsing.clauses import Clauses
from frameind.parsing.factuality import Factuality
from frameind.parsing.heads import find_phrase_head
from frameind.parsing.languages import find_language
from frameind.parsing.languages.english import ENGLISH
from frameind.parsing.lemmas import find_lemma
from frameind.parsing.nouns.factuality import judge_noun
from frameind.parsing.nouns.finding import absorb_supports
from frameind.parsing.nouns.phrases import NounPhrases
from frameind.parsing.predicates import find_extent, find_predicates
from frameind.parsing.reader.events import make_predicates, mend_events
from frameind.parsing.reader.readings import Event
from frameind.parsing.realisations import find_filler, find_realisation
from frameind.parsing.referents.tokens import take_referent


def analyse_sentences(sentences: Iterable[Sentence], language: str) -> list[Sentence]:
    """Fill in the lemmas, factuality, realisations, fillers and phrases, from whatever parse there is.

    A sentence whose ``predicates`` are None gets those of its parse. Labels and other keys stay.
    """
    with without_collector():
        return list(map(Analyser(language), sentences))


def analyse_corpus(corpus: Corpus) -> Corpus:
    """Analyse the sentences that have not been analysed yet, as in a corpus that was built by hand."""
    if all(sentence.analysed for sentence in corpus.sentences):
        return corpus
    analyse = Analyser(corpus.language)
    with without_collector():
        sentences = [sentence if sentence.analysed else analyse(sentence) for sentence in corpus.sentences]
    return Corpus(sentences, corpus.language, corpus.flaws)


class Analyser:
    """Analyses sentences of one language. Equal realisations are one object, as there are few kinds."""

    def __init__(self, language: str) -> None:
        self._code, self._language = language, find_language(language)
        self._realisations: dict[Realisation, Realisation] = {}

    def __call__(
        self, sentence: Sentence, events: Sequence[Event] | None = None, *, align: bool = False
    ) -> Sentence:
        """``align`` is for a sentence that has just been parsed, whose given phrases then get head tokens.

        ``events`` are the reader's. With ``align`` the tree is the reader's too, and the rules seek no verbs.
        """
        if sentence.predicates == ():
            return _with_pages(replace(sentence, analysed=True))
        clauses = Clauses(sentence, self._language)
        phrases = NounPhrases(clauses) if self._language is ENGLISH and sentence.tokens else None
        if (predicates := sentence.predicates) is None:
            found = {} if align and events is not None else {p.head: p for p in find_predicates(clauses)}
            events = [] if events is None else mend_events(clauses, events)
            read = make_predicates(clauses, [event for event in events if event.word not in found])
            predicates, only_heads = tuple(sorted([*found.values(), *read], key=lambda p: p.head or 0)), False
            if phrases and any(predicate.pos == "NOUN" for predicate in predicates):
                predicates = absorb_supports(phrases, predicates)
        elif align:
            predicates, only_heads = tuple(_aligned(clauses, p) for p in predicates), False
        else:
            only_heads = _gives_only_heads(sentence)
        factuality = Factuality(clauses)
        analysed = tuple(
            [
                self._predicate(clauses, phrases if p.pos == "NOUN" else None, factuality, p, only_heads)
                for p in predicates
            ]
        )
        return _with_pages(replace(sentence, predicates=analysed, analysed=True))

    def _predicate(
        self,
        clauses: Clauses,
        phrases: NounPhrases | None,
        factuality: Factuality,
        predicate: Predicate,
        only_heads: bool,
    ) -> Predicate:
        """``phrases`` is given for a noun."""
        sentence = clauses.sentence
        verb, arguments = sentence.head_of(predicate), []
        for argument in predicate.arguments:
            word = _content_head(clauses, argument)
            found = find_realisation(clauses, predicate, argument, verb, word)
            if phrases and verb is not None and word is not None:
                found = phrases.realise(verb, find_phrase_head(sentence, argument, word), found)
            phrase = _phrase_under(clauses, word, verb) if only_heads else None
            arguments.append(
                Argument(
                    argument.spans,
                    argument.head,
                    argument.slot,
                    argument.role,
                    argument.extra,
                    self._realisations.setdefault(found, found),
                    intern(find_filler(sentence, argument, word)),
                    word,
                    phrase or _outline(argument.spans),
                    argument.slot_confidence,
                    argument.role_confidence,
                    argument.referent,
                )
            )
        negated = hypothetical = False
        if verb is not None:
            negated, hypothetical = (
                judge_noun(phrases, factuality, verb) if phrases else factuality.judge(verb)
            )
        return replace(
            predicate,
            lemma=find_lemma(sentence, predicate, self._code),
            arguments=tuple([take_referent(sentence, argument) for argument in arguments]),
            negated=negated,
            hypothetical=hypothetical,
        )


def _with_pages(sentence: Sentence) -> Sentence:
    """A predicate has a page of its own only where its sentence began on an earlier one."""
    if not (pages := sentence.pages):
        return sentence
    start = sentence.offset or 0
    first = bisect_right(pages, start)
    predicates = tuple(
        p
        if (page := bisect_right(pages, start + p.spans[0][0])) == first
        else replace(p, extra={**(p.extra or {}), "page": page})
        for p in sentence.predicates or ()
    )
    return replace(sentence, predicates=predicates, extra={**(sentence.extra or {}), "page": first}, pages=())


def _content_head(clauses: Clauses, argument: Argument) -> int | None:
    head = clauses.sentence.head_of(argument)
    return None if head is None else clauses.content(head)


def _aligned(clauses: Clauses, predicate: Predicate) -> Predicate:
    sentence = clauses.sentence

    def head(argument: Argument) -> int | None:
        content = _content_head(clauses, argument)
        return content if content in sentence.covered(argument.spans) else sentence.head_of(argument)

    arguments = tuple(replace(argument, head=head(argument)) for argument in predicate.arguments)
    return replace(predicate, head=sentence.head_of(predicate), arguments=arguments)


def _gives_only_heads(sentence: Sentence) -> bool:
    """As a dependency treebank does: every argument names its head, and each of its spans is one token."""
    words = {token.span for token in sentence.tokens or ()}
    arguments = (argument for predicate in sentence.predicates or () for argument in predicate.arguments)
    return all(argument.head is not None and words.issuperset(argument.spans) for argument in arguments)


def _phrase_under(clauses: Clauses, word: int | None, verb: int | None) -> Span | None:
    """Of a phrase that other words interrupt, the part that has its head."""
    if word is None or verb is None or word == verb:
        return None
    start = clauses.tokens[word].start
    return next((span for span in find_extent(clauses, word, verb) if span[0] <= start < span[1]), None)


def _outline(spans: tuple[Span, ...]) -> Span:
    return spans[0] if len(spans) == 1 else (min(spans)[0], max(end for _, end in spans))
