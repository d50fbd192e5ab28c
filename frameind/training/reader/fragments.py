"""Orders, headlines and other short lines, cut from the treebank's sentences with all their labels."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from frameind.training.reader.changes import ARTICLES, drop_stop, shorten
from frameind.training.reader.examples import Event, Example, Phrase, Word

LONGEST = 11
_CLAUSES = ("acl", "acl:relcl", "advcl", "parataxis", "appos", "discourse", "vocative", "list")
_OF_ORDERS = ("obj", "iobj", "obl", "compound:prt", "advmod")
_OF_HEADLINES = (*_OF_ORDERS, "nsubj", "nsubj:pass", "obl:agent", "xcomp")
_OF_NOUNS = ("amod", "compound", "nummod", "nmod", "conj", "punct")
_SAYING = "said replied whispered asked shouted added cried answered muttered explained says warned insisted"
_THING = {"verbs": False, "semcor": False, "propbank": False}
_PAST = "VERB Mood=Ind|Tense=Past|VerbForm=Fin"


class Fragments:
    """WordNet's verbs and things are put in, since few of the treebank's words can be both."""

    def __init__(self, treebank: Sequence[Example], wordnet: Any, random: Random) -> None:
        self._random = random
        self._orders = [e for e in _cut(treebank, "VERB", _OF_ORDERS, after=True) if _find(e, "obj")]
        headlines = _cut(treebank, "VERB", _OF_HEADLINES)
        self._headlines = [e for e in headlines if _find(e, "nsubj", "nsubj:pass", pos=("NOUN", "PROPN"))]
        self._phrases = list(_cut(treebank, "NOUN", _OF_NOUNS))
        self._sayings = [e for e in treebank if 2 < len(e.words) < LONGEST and e.words[-1].form in ".!?"]
        words = [word for example in treebank for word in example.words]
        self._names = [w.form for w in words if (w.pos, w.relation) == ("PROPN", "nsubj")]
        self._adjectives = sorted({w.form.lower() for w in words if (w.pos, w.relation) == ("ADJ", "amod")})
        senses = [
            (kind, sense)
            for synset in wordnet.all_synsets("v")
            if (kind := synset.lexname()[5:]) not in ("stative", "weather")
            for sense in synset.lemmas()
        ]
        # WordNet's sentence frame 8 is "Somebody ----s something".
        self._verbs = [
            name
            for kind, sense in senses
            if (name := sense.name()).isalpha() and 8 in sense.frame_ids()
            for _ in range((1 + 3 * bool(wordnet.lemmas(name, "n"))) * (1 + (kind in ("contact", "change"))))
        ]
        nouns = [
            (synset.lexname()[5:], name.split("_"))
            for synset in wordnet.all_synsets("n")
            for name in synset.lemma_names()
            if name.islower() and name.replace("_", "").isalpha() and name.count("_") < 2
        ]
        self._things = [parts for kind, parts in nouns if kind in ("artifact", "food", "body")]
        self._people = [parts[0] for kind, parts in nouns if kind == "person" and len(parts) == 1]
        self._is_noun: Callable[[str], bool] = lambda form: (
            bool(wordnet.lemmas(form, "n")) or form.endswith("ing")
        )
        self._is_adjective: Callable[[str], bool] = lambda form: (
            sum(
                sense.count() * (1 if pos == "a" else -1)
                for pos in "an"
                for sense in wordnet.lemmas(form, pos)
            )
            > 0
        )

    def make_order(self) -> Example:
        """Such as "replace drive belt"."""
        random = self._random
        example = random.choice(self._orders)
        verb, *rest = example.words
        form = random.choice(self._verbs) if random.random() < 0.65 else verb.lemma
        verb = verb._replace(
            form=form, is_spaced=True, tag="VERB Mood=Imp|VerbForm=Fin", is_event={"verbs": True}
        )
        events = [e._replace(sense="") if e.word == verb.key else e for e in example.events]
        example = example._replace(words=[verb, *rest], events=events)
        for noun in _find(example, "obj", "obl", pos=("NOUN", "PRON", "PROPN")):
            example = self._put_thing(example, noun) if random.random() < 0.5 else example
        return self._finish(shorten(example, random) if random.random() < 0.6 else example)

    def make_headline(self) -> Example:
        """Such as "Man arrested after crash"."""
        example = self._random.choice(self._headlines)
        if self._random.random() < 0.3:
            example = self._put_thing(example, _find(example, "nsubj", "nsubj:pass")[0])
        return self._finish(shorten(example, self._random))

    def make_phrase(self) -> Example:
        """Such as "two bay leaves", so that a line's first word is not always a verb."""
        example = self._random.choice(self._phrases)
        if self._random.random() < 0.4:
            example = self._put_thing(example, next(w for w in example.words if w.head == w.key))
        return self._finish(shorten(example, self._random))

    def make_speech(self) -> Example:
        """Such as "'We are late,' said the driver"."""
        random = self._random
        said, quote = random.choice(self._sayings), random.choice("\"'")
        *words, stop = (w._replace(head=-1, relation="ccomp") if w.head == w.key else w for w in said.words)
        top = next((word.key for word in words if word.head == -1), -1)
        speaker = random.choice(
            [
                [Word(-2, random.choice(self._names), False, "PROPN ", -1, "nsubj")],
                [
                    Word(-3, "the", True, "DET ", -2, "det"),
                    Word(-2, random.choice(self._people), False, "NOUN Number=Sing", -1, "nsubj"),
                ],
            ]
        )
        verb = Word(-1, random.choice(_SAYING.split()), True, _PAST, -1, "root", is_event={"verbs": True})
        marks = [
            Word(key, form, key == -6, "PUNCT ", -1 if key == -7 else top, "punct")
            for key, form in {-4: quote, -5: stop.form.replace(".", ","), -6: quote, -7: "."}.items()
        ]
        words[-1] = words[-1]._replace(is_spaced=False)
        phrases = [Phrase([w.key for w in words], "ARG1"), Phrase([w.key for w in speaker], "ARG0")]
        return said._replace(
            words=[marks[0], *words, *marks[1:3], verb, *speaker, marks[3]],
            events=[*said.events, Event(-1, phrases)],
        )

    def _put_thing(self, example: Example, noun: Word) -> Example:
        """One of WordNet's things in place of the noun and the words that describe it."""
        random = self._random
        *before, last = random.choice(self._things)
        if random.random() < 0.3:
            before.insert(
                0, random.choice([random.choice(self._adjectives), *random.choice(self._things)[:1]])
            )
        if random.random() < 0.25:
            before.insert(
                0, random.choice(("left", "right", "front", "rear", "upper", "lower", "new", "old"))
            )
        is_plural = random.random() < 0.25 and not last.endswith(("s", "x", "h", "y", "ing"))
        added = [
            Word(-10 - 4 * noun.key - n, form, True, tag, noun.key, relation, is_event=_THING)
            for n, form in enumerate(before)
            for is_noun in [self._is_noun(form) and not self._is_adjective(form)]
            for tag, relation in [("NOUN Number=Sing", "compound") if is_noun else ("ADJ ", "amod")]
        ]
        tag = f"NOUN Number={'Plur' if is_plural else 'Sing'}"
        added.append(noun._replace(form=last + "s" * is_plural, tag=tag, is_event=_THING))
        describing = [
            w for w in example.words if w.head == noun.key != w.key and w.form.lower() not in ARTICLES
        ]
        gone = {
            k
            for w in describing
            if w.relation not in ("case", "nmod", "conj")
            for k in _list_below(example, w)
        }
        words = [
            new for w in example.words if w.key not in gone for new in (added if w.key == noun.key else [w])
        ]
        keys = [word.key for word in added]
        events = [
            e._replace(
                phrases=[
                    p._replace(words=[*p.words, *keys]) if noun.key in p.words else p for p in e.phrases or ()
                ]
            )
            for e in example.events
            if e.word != noun.key
        ]
        return example._replace(events=events).keep(words)

    def _finish(self, example: Example) -> Example:
        *words, last = drop_stop(example, self._random).words
        words.append(last._replace(is_spaced=False))
        if self._random.random() < 0.3:
            root = next((word.key for word in words if word.head == word.key), None)
            words.append(Word(-9, ".", False, "PUNCT ", root, "punct"))
        if self._random.random() < 0.5:
            words[0] = words[0]._replace(form=words[0].form[0].upper() + words[0].form[1:])
        return example._replace(words=words)


def _cut(
    treebank: Sequence[Example], pos: str, relations: Sequence[str], *, after: bool = False
) -> Iterator[Example]:
    """Each such word with these dependents, less their clauses. ``after`` keeps only those after it."""
    for example in treebank:
        for top in example.words:
            if (
                top.pos != pos
                or top.relation in ("compound", "amod", "flat")
                or (pos == "VERB" and not top.is_event["verbs"])
            ):
                continue
            children = [w for w in example.words if w.head == top.key != w.key and w.relation in relations]
            children = [
                w
                for w in children
                if (w.key > top.key or not after) and (w.relation != "punct" or w.form == "-")
            ]
            keys = {top.key, *(key for child in children for key in _list_below(example, child, _CLAUSES))}
            words = [
                w._replace(head=w.key, relation="root") if w is top else w
                for w in example.words
                if w.key in keys
            ]
            is_whole = words[0].form.isalnum() and words[-1].form.isalnum()
            if 1 < len(words) <= LONGEST and is_whole and (not after or words[0].key == top.key):
                yield example.keep(words)


def _list_below(example: Example, top: Word, without: Sequence[str] = ()) -> list[int]:
    keys = [top.key]
    for key in keys:
        keys += [
            w.key for w in example.words if w.head == key and w.key not in keys and w.relation not in without
        ]
    return keys


def _find(example: Example, *relations: str, pos: Sequence[str] = ()) -> list[Word]:
    root = next(word.key for word in example.words if word.head == word.key)
    return [
        w for w in example.words if w.head == root and w.relation in relations and (not pos or w.pos in pos)
    ]
