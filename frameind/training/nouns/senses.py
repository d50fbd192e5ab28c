"""Which of WordNet's senses are events, and which verbs its nouns belong with."""

from __future__ import annotations

from collections import Counter
from functools import cache
from typing import Any

_EVENTS = """
    event.n.01 process.n.06 injury.n.01 infection.n.01 storm.n.01 precipitation.n.03
    geological_phenomenon.n.01 organic_phenomenon.n.01 disorder.n.03
"""
# WordNet files these under its events and processes.
_NO_EVENTS = """
    phenomenon.n.01 occupation.n.01 duty.n.02 means.n.01 sound.n.04 commercial_enterprise.n.02 sport.n.01
    case.n.01 thing.n.02 thing.n.05 practice.n.01 course.n.01 role.n.04 variable.n.01
"""
_MISHAPS = """
    ill_health.n.01 misfortune.n.01 medical_care.n.01 medical_procedure.n.01 capture.n.01 punishment.n.01
    homicide.n.01 dismissal.n.04 destruction.n.01 rescue.n.01
"""
_NOMINAL_ENDINGS = ("ion", "ment", "ing", "al", "ure", "ance", "ence", "sis")
_EVENTS_IF_DERIVED = ("noun.state", "noun.communication", "noun.cognition")


@cache
def names_event(synset: Any) -> bool:
    """The nearest ancestor that is in one of the two lists decides."""
    level = [synset]
    while level:
        names = {member.name() for member in level}
        if not names.isdisjoint(_NO_EVENTS.split()):
            return False
        if not names.isdisjoint(_EVENTS.split()):
            return True
        level = [parent for member in level for parent in member.hypernyms()]
    return False


def is_event(sense: Any) -> bool:
    """``sense`` is NLTK's ``Lemma``. A verb's own state or message counts too: "announcement"."""
    if names_event(sense.synset()):
        return True
    derived = sense.name().endswith(_NOMINAL_ENDINGS) and any(v != sense.name() for v in _list_verbs(sense))
    return derived and sense.synset().lexname() in _EVENTS_IF_DERIVED


def befalls(sense: Any) -> bool:
    """Whether the event happens to the one who has it: "her arrest", but not "her decision"."""
    return not _list_ancestors(sense).isdisjoint(_MISHAPS.split())


def is_injury(sense: Any) -> bool:
    return "injury.n.01" in _list_ancestors(sense)


def _list_ancestors(sense: Any) -> set[str]:
    return {synset.name() for path in sense.synset().hypernym_paths() for synset in path}


def choose_verb(senses: list[Any]) -> str:
    """The verb that most of these senses of one noun lead to, the earlier senses counting more."""
    votes: Counter[str] = Counter()
    for rank, sense in enumerate(senses, 1):
        for verb in _list_verbs(sense):
            votes[verb] += (1 + sense.count()) / rank
    return min(votes, key=lambda verb: (-votes[verb], len(verb), verb), default="")


def _list_verbs(sense: Any) -> set[str]:
    related = (form for form in sense.derivationally_related_forms() if form.synset().pos() == "v")
    return {form.name().replace("_", " ") for form in related if form.name()[0] == sense.name()[0]}
