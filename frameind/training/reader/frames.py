"""FrameNet's sentences as examples, and stand-ins for the verbs that have few."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from random import Random

from frameind.corpus import Predicate, Sentence
from frameind.induction.known.inventory import Inventory, Unit, plain
from frameind.parsing.languages.english_verbs import find_verb
from frameind.plain.dictionary import is_word
from frameind.training.reader.examples import Event, Example, Word, cover, cut_words, make_phrases

WIDEST_MARGIN, LONGEST_CLAUSE = 6, 14
_HELPING = ("is", "are", "was", "were", "has", "had", "have", "been", "will", "not")
_AUXILIARIES = (
    "be",
    "can",
    "could",
    "may",
    "might",
    "must",
    "ought to",
    "shall",
    "should",
    "will",
    "have to",
)


def list_eventive(inventory: Inventory) -> set[str]:
    """The frames that have verbs, or that descend from Event."""
    found = ["Event"]
    for frame in found:
        found += [r.child for r in inventory.relations if (r.kind, r.parent) == ("Inheritance", frame)]
    return {*found, *(frame for frame, verbs in inventory.verbs.items() if verbs)}


def make_example(sentence: Sentence, style: str, inventory: Inventory, eventive: Collection[str]) -> Example:
    """A noun that is no event teaches its frame, and no arguments."""
    words, spans = cut_words(sentence.text)
    events = []
    for predicate in sentence.predicates or ():
        if not (places := sorted(place for span in predicate.spans for place in cover(spans, span))):
            continue
        place = places[-1 if predicate.pos == "NOUN" else 0]
        words[place] = _judge(words[place], predicate, predicate.frame in eventive)
        marked = ((cover(spans, a.spans[0]), a.slot or "") for a in predicate.arguments)
        phrases = make_phrases(words, marked, place) if predicate.frame in eventive else None
        if predicate.frame and predicate.frame in inventory.frames:
            events.append(Event(place, phrases, predicate.frame))
    return Example(words, events, style)


def _judge(word: Word, predicate: Predicate, is_eventive: bool) -> Word:
    if not predicate.lemma or predicate.lemma in _AUXILIARIES:  # An illustration may be of any word.
        return word
    if predicate.pos == "VERB":
        return word._replace(tag="VERB", lemma=predicate.lemma, is_event={"verbs": True})
    return word._replace(tag="NOUN" * word.form.islower(), is_event={"verbs": False, "framenet": is_eventive})


def crop(example: Example, random: Random) -> Example:
    """Its one event and the arguments, with a few words around them. Time goes by length."""
    (event,) = example.events
    keys = [event.word - 1, event.word + 1, *(key for phrase in event.phrases or () for key in phrase.words)]
    first, last = min(keys) - random.randint(0, WIDEST_MARGIN), max(keys) + random.randint(1, WIDEST_MARGIN)
    return example._replace(words=[word for word in example.words if first <= word.key <= last])


def cut_clause(example: Example) -> Example | None:
    """Its verb and arguments alone, as a short sentence. None if other words stand between them."""
    (event,) = example.events
    keys = {event.word, *(key for phrase in event.phrases or () for key in phrase.words)}
    *words, last = example.words[min(keys) : max(keys) + 1]
    is_plain = all(word.key in keys or word.form in _HELPING for word in words)
    if not (is_plain and min(keys) < event.word and len(words) < LONGEST_CLAUSE):
        return None
    words[0] = words[0]._replace(form=words[0].form[0].upper() + words[0].form[1:])
    return example._replace(words=[*words, last._replace(is_spaced=False), Word(-1, ".")])


def put_name(example: Example, name: str) -> Example:
    """In place of the argument that opens it."""
    phrases = example.events[0].phrases or ()
    first, *rest = example.words
    opening = next(phrase.words for phrase in phrases if first.key in phrase.words)
    return example._replace(
        words=[Word(first.key, name), *(word for word in rest if word.key not in opening)]
    )


def lend(example: Example, unit: Unit) -> Example:
    """With the unit's verb in its event's place, inflected alike where that is regular."""
    (event,) = example.events
    verb, *particles = plain(unit.lemma).split()
    words: list[Word] = []
    for word in example.words:
        if word.key == event.word:
            words.append(word._replace(form=inflect(verb, word.form.lower(), word.lemma), is_spaced=True))
            words += [Word(-1 - number, particle) for number, particle in enumerate(particles)]
        else:
            words.append(word)
    return example._replace(words=words)


def inflect(verb: str, model: str, lemma: str) -> str:
    """The verb in the form that ``model`` is of ``lemma``."""
    if model == lemma:
        return verb
    endings: Sequence[str] = (
        ("ing",) if model.endswith("ing") else ("s", "es") if model.endswith("s") else ("ed",)
    )
    stems = verb, verb.removesuffix("e"), verb + verb[-1], verb.removesuffix("y") + "i"
    forms = (stem + ending for ending in endings for stem in stems)
    return next((form for form in forms if is_word(form, "en") and find_verb(form) == verb), verb)


def define(unit: Unit, definition: str) -> Example:
    """The verb before its definition, or alone."""
    words, _ = cut_words(f"{plain(unit.lemma)}: {definition}" if definition else plain(unit.lemma))
    return Example(words, [Event(0, frame=unit.frame)])
