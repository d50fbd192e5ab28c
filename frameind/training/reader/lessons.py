"""Which examples the reader is trained on, and how many of each kind. docs/training.md gives the reasons."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import cycle, islice
from random import Random
from typing import Any, NamedTuple, TypeVar

from frameind.corpus import Sentence
from frameind.induction.known.inventory import Inventory, plain
from frameind.training.known.lessons import FEW_EXEMPLARS
from frameind.training.known.release import Release
from frameind.training.reader import frames
from frameind.training.reader.changes import vary
from frameind.training.reader.examples import Example, close_up
from frameind.training.reader.fragments import Fragments

_Item = TypeVar("_Item")

SHARES = {
    "verbs": 0.355,
    "borrowed": 0.05,
    "nouns": 0.055,
    "illustrations": 0.035,
    "definitions": 0.025,
    "running": 0.05,
    "treebank": 0.26,
    "orders": 0.045,
    "headlines": 0.02,
    "phrases": 0.035,
    "speech": 0.003,
    "semcor": 0.05,
    "litbank": 0.017,
}
MASKED, SPACED = 0.08, 0.25
WINDOW = 6
"""Words on each side of a noun, in the corpora that teach only which nouns are events."""
LONGEST = 90


class Corpora(NamedTuple):
    release: Release
    running: Sequence[Sentence]
    treebank: Sequence[Example]
    semcor: Sequence[Example]
    litbank: Sequence[Example]
    wordnet: Any


class Lessons(NamedTuple):
    examples: Sequence[Example]
    """In the order of training."""
    complete: Sequence[Example]
    """Fewer, in which all arguments are marked. The layers that find spans learn from these last."""
    sentences: Sequence[Example]
    """Whole ones, which teach where sentences end."""


def plan_lessons(corpora: Corpora, inventory: Inventory, count: int, seed: int) -> Lessons:
    """About ``count`` examples."""
    random, eventive = Random(seed), frames.list_eventive(inventory)

    def draw(kind: str, groups: Sequence[tuple[Sequence[_Item], float]]) -> Iterator[_Item]:
        """Each group gets draws by its weight, and repeats an item only once it has used them all."""
        total = sum(weight for items, weight in groups if items)
        for items, weight in groups:
            if items and (quota := int(SHARES[kind] * count * weight / total + random.random())):
                yield from islice(cycle(random.sample(items, len(items))), quota)

    def read(sentence: Sentence, style: str = "exemplar") -> Example:
        return frames.make_example(sentence, style, inventory, eventive)

    exemplars = {
        unit: found for unit, found in corpora.release.exemplars.items() if unit.frame in inventory.frames
    }
    senses = {
        u: min(len(inventory.units_of(plain(u.lemma), "VERB")), 9) for u in exemplars if u.pos == "VERB"
    }
    nouns = [
        (found, len(found) ** 0.4)
        for u, found in exemplars.items()
        if u.pos == "NOUN" and u.frame in eventive
    ]
    attested = [
        *draw("verbs", [(exemplars[u], len(exemplars[u]) ** 0.6 * senses[u] ** 0.5) for u in senses]),
        *draw("nouns", nouns),
        *draw("illustrations", [(corpora.release.illustrations, 1)]),
    ]
    whole = [example for example in map(read, attested) if example.events]
    lenders = defaultdict(list)
    for example in whole:
        if example.words[example.events[0].word].lemma.isalpha():
            lenders[example.events[0].frame].append(example)
    wanting = [
        ([(lender, u) for lender in lenders[u.frame]], (1 - u.exemplars / FEW_EXEMPLARS) * senses[u] ** 0.75)
        for u in senses
        if u.exemplars < FEW_EXEMPLARS
    ]
    running = [example for sentence in corpora.running if (example := read(sentence, "running")).events]
    spaced = [
        *(_mask(frames.crop(example, random), random) for example in whole),
        *(frames.lend(frames.crop(lender, random), unit) for lender, unit in draw("borrowed", wanting)),
        *(_mask(example, random) for example in draw("running", [(running, 1)])),
        *(_cut_window(*found) for found in draw("semcor", _group_nouns(corpora.semcor, "semcor"))),
        *(_cut_window(*found) for found in draw("litbank", _group_nouns(corpora.litbank, "litbank"))),
    ]
    fragments = Fragments(corpora.treebank, corpora.wordnet, random)
    makers: Mapping[str, Callable[[], Example]] = {
        "orders": fragments.make_order,
        "headlines": fragments.make_headline,
        "phrases": fragments.make_phrase,
        "speech": fragments.make_speech,
    }
    written = [
        *(example if random.random() < SPACED else close_up(example) for example in spaced),
        *draw("treebank", [(corpora.treebank, 1)]),
        *(make() for kind, make in makers.items() for _ in range(round(SHARES[kind] * count))),
    ]
    defined = [([(unit, ""), (unit, corpora.release.definitions[unit])], 1.0) for unit in senses]
    examples = [
        *(vary(example, random) for example in written if 0 < len(example.words) <= LONGEST),
        *(frames.define(*pair) for pair in draw("definitions", defined)),
    ]
    examples = [e._replace(style="mixed") if random.random() < 0.5 else e for e in examples]
    random.shuffle(examples)
    sentences = [*corpora.litbank, *running, *whole[:: max(len(whole) // len(corpora.treebank), 1)]]
    sentences = [e if random.random() < SPACED else close_up(e) for e in sentences]
    speech = (fragments.make_speech() for _ in range(len(sentences) // 30))
    complete = _choose_complete(
        whole,
        [*running, *random.sample(corpora.treebank, min(len(running), len(corpora.treebank)))],
        count // 16,
        random,
    )
    return Lessons(examples, complete, [*sentences, *corpora.treebank, *speech])


def _choose_complete(
    attested: Sequence[Example], running: Sequence[Example], count: int, random: Random
) -> list[Example]:
    """An illustration marks only the element that it is about, as if "Kim sold it" had no seller.

    It is told by its untagged event. Exemplars are cut to look like one, with all their arguments.
    """
    exemplars = [example for example in attested if example.words[example.events[0].word].tag]
    verbs = [example for example in exemplars if example.words[example.events[0].word].tag == "VERB"]
    illustrations = (example for example in attested if not example.words[example.events[0].word].tag)
    names = [word.form for example in illustrations for word in example.words[1:] if word.form.istitle()]
    clauses = random.choices(list(filter(None, map(frames.cut_clause, verbs))), k=count * 2 // 5)
    chosen = [
        *(
            close_up(frames.put_name(e, random.choice(names)) if names and random.random() < 0.6 else e)
            for e in clauses
        ),
        *(vary(close_up(frames.crop(e, random)), random) for e in random.choices(exemplars, k=count // 4)),
        *(
            vary(e, random)
            for e in random.choices(
                [e for e in running if e.events and len(e.words) <= LONGEST], k=count // 4
            )
        ),
    ]
    random.shuffle(chosen)
    return [example._replace(style="mixed") for example in chosen]


def _mask(example: Example, random: Random) -> Example:
    """Now and then an event is hidden, so that the context has to tell its frame."""
    return example._replace(masked=[event.word for event in example.events if random.random() < MASKED])


def _group_nouns(examples: Sequence[Example], judge: str) -> list[tuple[list[tuple[Example, int]], float]]:
    """The uses of each word that is an event somewhere, and that is no verb's form by its look or label."""
    uses, events = defaultdict(list), Counter[str]()
    for example in examples:
        for before, word in zip(example.words, example.words[1:], strict=False):
            if word.pos == "NOUN" or (
                judge == "litbank" and before.form.lower() in ("a", "the", "his", "her", "of")
            ):
                uses[word.form.lower()].append((example, word.key))
                events[word.form.lower()] += word.is_event.get(judge, False)
    return [(found, len(found) ** 0.7) for form, found in uses.items() if events[form]]


def _cut_window(example: Example, key: int) -> Example:
    return example._replace(words=example.words[max(key - WINDOW, 0) : key + WINDOW + 1])
