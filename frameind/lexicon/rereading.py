"""Keeping what was stored and corrected of a text when another parser reads that text again."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from frameind.corpus import Argument, Corpus, Predicate, Realisation, Sentence, Span, Use
from frameind.corpus.ids import make_use_ids
from frameind.corpus.tables import Part
from frameind.corpus.views import to_corpus, to_part
from frameind.lexicon.draft import Draft
from frameind.lexicon.earlier import digest_word, outline
from frameind.lexicon.senses import Example, Phrase


def restore_named_uses(part: Part, draft: Draft, *, across_sentences: bool = True) -> Part:
    """In raw text, a use that a correction of an upgraded lexicon names gets its id and arguments back.

    With ``across_sentences``, it is also found where its sentence starts or ends in another place.
    """
    if not (draft.contents.earlier and draft.singled):
        return part
    corpus, missing, present = to_corpus(part), defaultdict(list), set(part.uses["id"])
    for key, held in draft.singled.items():
        if across_sentences and key not in present:
            missing[_read_word(held.example.text, held.example.spans)].append(held.example)

    def restore(use: Use) -> Predicate:
        _, sentence, predicate = use
        if sentence.offset is None or predicate.frame is not None:
            return predicate
        if held := draft.singled.get(predicate.id):
            return _take_arguments(use, held.example)
        alike = missing.get(_read_word(sentence.text, predicate.spans), [])
        if example := next((example for example in alike if _is_same_use(use, example)), None):
            alike.remove(example)
            return _take_arguments(use, example)
        return predicate

    return to_part(corpus.with_predicates(map(restore, corpus.uses)))


def restore_sentences(part: Part, former: Iterable[Part]) -> Part:
    """The sentences of raw text that a document's ``former`` version has too keep their stored uses."""
    stored = {(s.doc, s.text): s for old in former for s in to_corpus(old).sentences if s.offset is not None}
    if not stored:
        return part

    def restore(sentence: Sentence) -> Sentence:
        old = stored.get((sentence.doc, sentence.text))
        if old is None or sentence.offset is None or any(p.frame for p in sentence.predicates or ()):
            return sentence
        predicates = tuple(replace(p.unlabelled(), extra=p.extra, id=p.id) for p in old.predicates or ())
        return replace(sentence, tokens=old.tokens, predicates=predicates)

    return to_part(Corpus(list(map(restore, to_corpus(part).sentences)), part.language))


def select_followers(guessed: Corpus, draft: Draft) -> Corpus:
    """The uses that may go along with a corrected one: not those whose labels an upgrade has kept."""
    if not (earlier := draft.contents.earlier):
        return guessed
    named = {digest_word(held.example.text, held.example.spans) for held in draft.singled.values()}
    keys = (digest_word(sentence.text, predicate.spans) for _, sentence, predicate in guessed.uses)
    return guessed.select(number for number, key in enumerate(keys) if key in named or key not in earlier)


def place_phrases(example: Example, use: Use) -> dict[tuple[Span, ...], Phrase]:
    """The example's arguments by their spans in the use's sentence, if that has them."""
    shift, length = min(use.predicate.spans)[0] - min(example.spans)[0], len(use.sentence.text)
    placed = {tuple((a + shift, b + shift) for a, b in phrase.spans): phrase for phrase in example.arguments}
    return {spans: p for spans, p in placed.items() if all(a >= 0 and b <= length for a, b in spans)}


def _read_word(text: str, spans: Iterable[Span]) -> str:
    return text[slice(*min(spans))].partition(" ")[0]


def _is_same_use(use: Use, example: Example) -> bool:
    """The two sentences agree as far as both reach from the word, and the id shows the same document."""
    _, sentence, predicate = use
    new, old = min(predicate.spans)[0], min(example.spans)[0]
    back = min(new, old)
    shorter, longer = sorted((sentence.text[new - back :], example.text[old - back :]), key=len)
    was = Sentence(example.text, sentence.id, sentence.doc, predicates=(Predicate(example.spans),))
    return longer.startswith(shorter) and make_use_ids(Corpus([was])) == [example.id]


def _take_arguments(use: Use, example: Example) -> Predicate:
    found, arguments = {argument.spans: argument for argument in use.predicate.arguments}, []
    for spans, phrase in place_phrases(example, use).items():
        head = use.sentence.head_of(Argument(spans))
        analysis = phrase.realisation or Realisation(), phrase.filler, head, outline(spans)
        arguments.append(found.get(spans) or Argument(spans, head, None, None, None, *analysis))
    return replace(use.predicate, id=example.id, arguments=tuple(arguments))
