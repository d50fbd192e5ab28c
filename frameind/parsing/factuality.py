"""Whether a sentence says that an event happened, by the parse's features and the language's word lists."""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property
from itertools import chain, takewhile

from frameind.parsing.clauses import SUBJECTS, Clauses


class Factuality:
    """A word inherits from its head, so the verbs of a sentence share most of the work."""

    def __init__(self, clauses: Clauses) -> None:
        self._clauses = clauses
        self._judged: dict[int | None, tuple[bool, bool]] = {None: (False, False)}

    def judge(self, word: int) -> tuple[bool, bool]:
        """Whether the word's event is negated, and whether it is hypothetical.

        Negated are "did not leak", "no valve leaked", "failed to open" and both of "didn't leak or burst".
        Hypothetical is what stands under a modal, a condition, a question, an order, a purpose, or a verb
        such as want or plan.
        """
        tree, judged = self._clauses, self._judged
        unjudged = takewhile(lambda step: step not in judged, chain([word], tree.above(word)))
        for step in reversed(list(unjudged)):
            negated, unreal = judged[tree.head[step]]
            joiners = self._joiners.get(step, frozenset()) if tree.relation[step] == "conj" else frozenset()
            judged[step] = (
                _is_negated(tree, step, negated, joiners),
                _is_marked_unreal(tree, step) or _is_unreal_by_head(tree, step, unreal),
            )
        return judged[word]

    @cached_property
    def _joiners(self) -> dict[int, frozenset[str]]:
        """For each conjunct, the conjunctions before it or, in "leak, crack or burst", before the next one.

        UD hangs a conjunction on the conjunct after it, and spaCy on the one before.
        """
        tree = self._clauses
        first: dict[int, int] = {}
        members: dict[int, list[int]] = defaultdict(list)
        for word in tree.top_down:
            if tree.relation[word] in ("conj", "cc") and (head := tree.head[word]) is not None:
                first[word] = first.get(head, head)
                members[first[word]].append(word)
        joiners: dict[int, frozenset[str]] = {}
        for words in members.values():
            waiting: list[int] = []
            forms: set[str] = set()
            for word in sorted(words):
                if tree.relation[word] == "cc":
                    forms.add(tree.form[word])
                    continue
                waiting.append(word)
                if forms:
                    joiners.update(dict.fromkeys(waiting, frozenset(forms)))
                    waiting, forms = [], set()
            joiners.update(dict.fromkeys(waiting, frozenset()))
        return joiners


def _is_negated(tree: Clauses, word: int, head_negated: bool, joiners: frozenset[str]) -> bool:
    own, words = _has_negator(tree, word), tree.language.negation
    head, relation, marker = tree.head[word], tree.relation[word], tree.marker(word)
    if head is None:
        return own
    if relation == "conj":
        sharing = joiners & words.sharing_conjunctions and not joiners & words.contrasting_conjunctions
        shared = head_negated and bool(sharing) and _is_bare(tree, word)
        return own or shared or (bool(joiners & words.negative_conjunctions) and tree.pos[word] == "VERB")
    governor = tree.lemma[head]
    denies = governor in words.denying_verbs and (marker or governor not in words.denying_only_with_marker)
    prevents = governor in words.preventing_verbs and marker in words.preventing_markers
    if prevents or (denies and relation in ("xcomp", "acl")):
        return own == head_negated
    if relation == "xcomp" and governor in words.transparent_verbs:
        return own != head_negated
    return own


def _is_bare(tree: Clauses, conjunct: int) -> bool:
    return not tree.below(conjunct, "aux", *SUBJECTS)


def _has_negator(tree: Clauses, word: int) -> bool:
    words = tree.language.negation
    if "Polarity=Neg" in tree.features(word) or tree.marker(word) in words.markers:
        return True
    for child in tree.below(word, "advmod", "aux", "cop", "cc:preconj"):
        if child and f"{tree.form[child - 1]} {tree.form[child]}" in words.idle_phrases:
            continue
        negative = tree.form[child] in words.adverbs or tree.label[child] == "advmod:neg"
        if negative or "=Neg" in tree.features(child):  # Polarity, or the PronType of "never".
            if words.not_before.isdisjoint(tree.form[child + 1 : child + 2]):
                return True
        elif f"{tree.form[child - 1]} {tree.form[child]}" in words.phrases:
            return True
    phrases = tree.below(word, "obj")
    if tree.relation[word] in ("conj", "root", "ccomp", "parataxis") or tree.below(word, *SUBJECTS):
        phrases += [tree.subject[word]] if word in tree.subject else []
    phrases += [phrase for phrase in tree.below(word, "obl") if tree.lemma[phrase] in words.occasions]
    return any(_is_negative_phrase(tree, phrase) for phrase in phrases)


def _is_negative_phrase(tree: Clauses, noun: int) -> bool:
    modifiers, words = tree.below(noun, "det", "cc:preconj", "advmod:neg"), tree.language.negation
    if tree.form[noun] in words.pronouns or any(tree.form[word] in words.determiners for word in modifiers):
        return True
    return any("PronType=Neg" in tree.features(word) for word in (noun, *modifiers))


def _is_marked_unreal(tree: Clauses, word: int) -> bool:
    features, words = tree.features(word), tree.language.modality
    if any(mood in features for mood in ("Mood=Imp", "Mood=Cnd")) or _is_condition(tree, word):
        return True
    if any(
        tree.form[c] in words.modals or tree.lemma[c] in words.modal_lemmas for c in tree.below(word, "aux")
    ):
        return True
    if any("Tense=Fut" in tree.features(verb) for verb in (word, *tree.below(word, "aux", "cop"))):
        return True
    if any("Mood=Cnd" in tree.features(verb) for verb in tree.below(word, "aux", "cop")):
        return True
    if any(tree.form[child] in words.hedges for child in tree.below(word, "advmod")):
        return True
    if any(
        _is_condition(tree, clause) and tree.marker(clause) not in words.questions
        for clause in tree.below(word, "advcl")
    ):
        return True
    if tree.head[word] is None and "VerbForm=Inf" in features and _is_bare(tree, word):
        return True  # An order, which spaCy's English pipelines do not mark as one.
    return any("?" in tree.form[child] for child in tree.below(word, "punct"))


def _is_condition(tree: Clauses, word: int) -> bool:
    marker, words = tree.marker(word), tree.language.modality
    if marker in words.conditions or not words.conditions.isdisjoint(marker.split()):
        return True
    first = min(tree.below(word, "aux", *SUBJECTS), default=word)
    inverted = tree.form[first] in words.inverting_auxiliaries and bool(tree.below(word, *SUBJECTS))
    return inverted and tree.relation[word] in ("advcl", "ccomp") and first != word


def _is_unreal_by_head(tree: Clauses, word: int, head_unreal: bool) -> bool:
    head, relation = tree.head[word], tree.relation[word]
    if head is None:
        return tree.sentence.text.rstrip(" \n\"'”’)").endswith("?")
    governor, words = tree.lemma[head], tree.language.modality
    infinitive = tree.marker(word).endswith(tree.language.grammar.infinitive_markers)
    if relation == "conj":
        return head_unreal and (_is_bare(tree, word) or _is_condition(tree, head))
    if relation == "xcomp":
        needs_marker = governor in words.prospective_only_with_infinitive
        return head_unreal or (governor in words.prospective_verbs and (infinitive or not needs_marker))
    if relation == "ccomp":
        return (
            head_unreal
            or governor in words.unsure_verbs
            or (infinitive and governor in words.prospective_verbs)
        )
    return infinitive and relation in ("advcl", "acl", "csubj")
