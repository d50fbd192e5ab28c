"""What the rules of analysis ask of a language. A rule whose list is empty never applies."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from frameind.parsing.languages.draft import Draft

Words = frozenset[str]
_NONE: Words = frozenset()


def words(text: str) -> Words:
    """Words between spaces. ``next_to`` stands for the two words "next to"."""
    return frozenset(word.replace("_", " ") for word in text.split())


@dataclass(frozen=True)
class Grammar:
    prepositions: Words = _NONE
    """Taken for an argument's marker where there is no parse."""
    verbal_prepositions: Words = _NONE
    """Participles that serve as prepositions: "according to", "including"."""
    agent_markers: Words = _NONE
    """Treebanks before UD 2.5 or so, EWT among them, often leave a passive's agent as a plain oblique."""
    object_control_markers: Words = _NONE
    """After these, a clause's subject is the object above it: "prevented us from leaving"."""
    impersonal_markers: Words = _NONE
    """After these, a clause's subject may be anybody: "talked about closing the plant"."""
    gerund_markers: Words = _NONE
    """After these, a clause is an argument, though UD calls it adverbial: "prevented it from leaking"."""
    infinitive_markers: tuple[str, ...] = ()
    present_participle_endings: tuple[str, ...] = ()
    subject_control_stems: tuple[str, ...] = ()
    """Verbs that pass on their subject although they have an object: "promised him to leave"."""
    plural_ending: str = ""
    joins_particles: bool = False
    """A particle is the first part of its verb's lemma: "stieg an" is a form of "ansteigen"."""
    drops_subjects: bool = True
    """A verb's person and number can stand for its subject, as in Finnish or Spanish."""
    intransitive_verbs: Words = _NONE
    """They are seldom passive, so they are active in "was electrocuted and died"."""
    causing_verbs: Words = _NONE
    """As participles they tell what an agent or an accident did: "was hit by a car, breaking his leg"."""
    purpose_verbs: Words = _NONE
    """Their subject, and not their object, does what follows: "used a knife to open it"."""
    tough_adjectives: Words = _NONE
    """Their subject is the object of what follows: "the valve is hard to open"."""
    abstract_nouns: Words = _NONE
    """They are no object of the clause that follows them: "the way he fell", "a chance to leave"."""
    asides: Words = _NONE
    """Markers, and markers with their noun, of phrases that are no argument: "according to", "in fact"."""
    adverbial_complements: Words = _NONE
    """Adverbs that are arguments: "went home"."""
    existential: str = ""
    """The lemma of a copula that has an expletive, as FrameNet spells it."""
    copulas: Words = _NONE
    raising_verbs: Words = _NONE
    """Their object is the subject of their complement: "let him go"."""
    telling_verbs: Words = _NONE
    """They take an object beside a clause."""
    reporting_verbs: Words = _NONE


@dataclass(frozen=True)
class Circumstances:
    """The words that tell a time, or a place."""

    nouns: Words = _NONE
    settings: Words = _NONE
    """Nouns that give the time or place of a clause that modifies them: "the day he died"."""
    adverbs: Words = _NONE
    linking_adverbs: Words = _NONE
    """Those of the ``adverbs`` that only answer a condition: "if it leaks, then we stop"."""
    subordinators: Words = _NONE
    sure_prepositions: Words = _NONE
    """Enough by themselves."""
    prepositions: Words = _NONE
    """These count only before one of the ``nouns``, or before a date or a name."""
    not_before_names: Words = _NONE
    """Those of the ``prepositions`` after which a year or a name proves nothing: "rely on Anna"."""


@dataclass(frozen=True)
class Negation:
    adverbs: Words = _NONE
    phrases: Words = _NONE
    """Adverbs of two words."""
    idle_phrases: Words = _NONE
    """These end in a negator, and deny nothing: "whether or not"."""
    not_before: Words = _NONE
    """A negator before one of these denies nothing: "not only"."""
    determiners: Words = _NONE
    pronouns: Words = _NONE
    occasions: Words = _NONE
    """Nouns whose negation reaches the verb from an oblique: "at no time"."""
    markers: Words = _NONE
    sharing_conjunctions: Words = _NONE
    """They carry a negation on to the next verb, unless one of the ``contrasting_conjunctions`` is there."""
    contrasting_conjunctions: Words = _NONE
    negative_conjunctions: Words = _NONE
    denying_verbs: Words = _NONE
    """Karttunen's negative implicatives: "failed to open" means that it did not."""
    denying_only_with_marker: Words = _NONE
    """Compare "forgot to lock it" and "forgot locking it"."""
    preventing_verbs: Words = _NONE
    preventing_markers: Words = _NONE
    transparent_verbs: Words = _NONE
    """Their complement happened if they did: "managed to open"."""
    definite_determiners: Words = _NONE
    """They take an event for granted, even in "did not find the leak"."""
    free_choice_determiners: Words = _NONE
    """They rule that reading out: "failed to find any leak"."""
    evidence: Words = _NONE
    """Nouns whose absence is that of what they are evidence of: "no sign of a leak"."""
    evidence_markers: Words = _NONE
    complementisers: Words = _NONE
    finding_verbs: Words = _NONE
    """Negated, they deny their object: "did not show a fracture"."""
    excluding_verbs: Words = _NONE
    """They deny their object or clause, and when negated leave it open: "ruled out"."""
    disputing_verbs: Words = _NONE
    """They deny their clause, and their object unless it is one of the ``claims``: "denied any bleeding"."""
    claims: Words = _NONE
    lacking: Words = _NONE
    """Words with the marker of what is lacking, as in "free of", or alone if it is their subject."""
    tests: Words = _NONE
    """They took place, even where they are said to be ``negative_results``."""
    negative_results: Words = _NONE
    privative_suffixes: Words = _NONE
    """After a hyphen: "leak-free"."""
    negative_answers: Words = _NONE
    """In a form, as in "Injuries: none"."""
    open_answers: Words = _NONE
    positive_answers: Words = _NONE


@dataclass(frozen=True)
class Modality:
    modals: Words = _NONE
    modal_lemmas: Words = _NONE
    """For contractions that only their lemma tells apart."""
    hedges: Words = _NONE
    conditions: Words = _NONE
    questions: Words = _NONE
    """Those of the ``conditions`` that leave the main clause a fact."""
    inverting_auxiliaries: Words = _NONE
    """They open a condition: "Had it leaked, …"."""
    prospective_verbs: Words = _NONE
    """Their complement lies ahead: "plans to leave"."""
    prospective_only_with_infinitive: Words = _NONE
    """Not in "had it repaired", "went fishing" or "likes skiing"."""
    unsure_verbs: Words = _NONE


@dataclass(frozen=True)
class Language:
    """With no lists, the rules read only a parse's relations and features."""

    grammar: Grammar = field(default_factory=Grammar)
    times: Circumstances = field(default_factory=Circumstances)
    places: Circumstances = field(default_factory=Circumstances)
    negation: Negation = field(default_factory=Negation)
    modality: Modality = field(default_factory=Modality)
    mend: Callable[[Draft], None] | None = None
    """Rewrites each parse, for the constructions that no list describes."""
