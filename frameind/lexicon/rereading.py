"""Keeping what was stored and corrected of a text when another parser reads that text again."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from frameind.corpus import Argument, Corpus, Predicate, Realisation, Sentence, Span, Use
from frameind.corpus.ids import make_use_ids, split_documents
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
    """Raw text that a document's ``former`` version has too keeps its stored sentences and uses."""
    stored: dict[str | None, list[Sentence]] = defaultdict(list)
    for sentence in (sentence for old in former for sentence in to_corpus(old).sentences):
        stored[sentence.doc].append(sentence)
    if not stored:
        return part
    sentences: list[Sentence] = []
    for new in split_documents(to_corpus(part).sentences):
        old = stored.get(new[0].doc, [])
        is_raw = all(s.offset is not None for s in (*old, *new)) and not any(Corpus(new).labels().frames)
        sentences += _restore_document(new, old) if old and is_raw else new
    return to_part(Corpus(sentences, part.language))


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


def _restore_document(new: Sequence[Sentence], old: Sequence[Sentence]) -> Iterator[Sentence]:
    """Sentences are taken back one by one, or as a stretch that differs only in where it is cut."""
    by_text = {sentence.text: sentence for sentence in old}
    matcher = SequenceMatcher(None, [s.text for s in old], [s.text for s in new], autojunk=False)
    for change, start, end, first, last in matcher.get_opcodes():
        was, now = old[start:end], new[first:last]
        if change in ("equal", "replace") and _spell(was) == _spell(now):
            shift = (now[0].offset or 0) - (was[0].offset or 0)
            for sentence in was:
                offset = (sentence.offset or 0) + shift
                around = now[bisect_right(now, offset, key=lambda s: s.offset or 0) - 1]
                yield _take_uses(replace(around, offset=offset), sentence)
        else:
            yield from (_take_uses(s, by_text[s.text]) if s.text in by_text else s for s in now)


def _spell(sentences: Sequence[Sentence]) -> str:
    """Their text, with as many spaces between them as their document has characters there."""
    text = ""
    for sentence in sentences:
        text = text.ljust((sentence.offset or 0) - (sentences[0].offset or 0)) + sentence.text
    return text.replace("\n", " ")


def _take_uses(sentence: Sentence, old: Sentence) -> Sentence:
    predicates = tuple(replace(p.unlabelled(), extra=p.extra, id=p.id) for p in old.predicates or ())
    return replace(sentence, text=old.text, tokens=old.tokens, predicates=predicates)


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
