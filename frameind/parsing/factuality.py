"""Whether a sentence says that an event happened, by the parse's features and the language's word lists."""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property
from itertools import chain, takewhile

from frameind.parsing.answers import find_answers
from frameind.parsing.clauses import SUBJECTS, Clauses

_DEEPEST = 20
"""No more nouns than this are followed upwards, in a list or in "reports of signs of a leak"."""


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
            denied, doubted = self.judge_mention(step) if tree.pos[step] == "VERB" else (False, False)
            if step in self._answers and tree.pos[step] == "VERB":
                judged[step] = denied, doubted
                continue
            negated = _is_negated(tree, step, negated, joiners)
            judged[step] = (
                (negated or denied) if tree.relation[step] == "conj" else negated != denied,
                doubted or _is_marked_unreal(tree, step) or _is_unreal_by_head(tree, step, unreal),
            )
        return judged[word]

    def judge_mention(self, word: int) -> tuple[bool, bool]:
        """Whether the words around a noun or a clause deny it, and whether they leave it open.

        Denied are "no leak", "no sign of a leak", "no evidence that it leaked" and "Leak: none".
        "A leak cannot be ruled out" leaves it open.
        """
        tree, words = self._clauses, self._clauses.language.negation
        for _ in range(_DEEPEST):
            answer, first = self._answers.get(word), find_first_conjunct(tree, word)
            if answer in words.negative_results and tree.lemma[word] in words.tests:
                return False, False
            if answer or _is_lacking(tree, word, first):
                is_open = answer in words.open_answers
                return not is_open and answer not in words.positive_answers, is_open
            if (head := tree.head[first]) is None:
                break
            if not _has_evidence_as_head(tree, first, head) or is_given(tree, word):
                return self._judge_by_head(word, first, head)
            word = head
        return False, False

    def _judge_by_head(self, word: int, first: int, head: int) -> tuple[bool, bool]:
        """``first`` is the word's first conjunct, which hangs on ``head``."""
        tree, words = self._clauses, self._clauses.language.negation
        governor, marker, is_clause = name_verb(tree, head), tree.marker(first), tree.pos[word] == "VERB"
        if is_clause:
            is_object = tree.relation[first] in ("ccomp", "csubj") or marker in words.complementisers
        else:
            is_agentless = head in self._answers or governor in tree.language.grammar.copulas
            is_object = tree.label[first] in ("obj", "nsubj:pass", *["nsubj"] * is_agentless)
        # In "were not found to be serious" and "were excluded from the study", the verb has another sense.
        sources = (tree.marker(phrase) in words.preventing_markers for phrase in tree.below(head, "obl"))
        is_object = is_object and not tree.below(head, "xcomp")
        if governor in words.excluding_verbs and is_object and not any(sources):
            is_open = any(self.judge(head))
            return not is_open, is_open
        if not is_clause and is_given(tree, word):
            return False, False
        if governor in words.finding_verbs and is_object and not is_clause:
            # What someone "failed to detect" was there.
            is_sure = head in self._answers or _has_negator(tree, head)
            is_any = not words.free_choice_determiners.isdisjoint(_list_determiners(tree, word))
            return (is_sure or is_any) and self.judge(head)[0], False
        if governor in words.tests and marker in words.evidence_markers:  # "A test for it was negative."
            result = tree.head[head] if tree.relation[head] == "nsubj" else None
            said = self._answers.get(head) if result is None else tree.form[result]
            return said in words.negative_results, False
        disputes = governor in words.disputing_verbs and is_object and tree.lemma[word] not in words.claims
        lacks = (governor if tree.relation[first] == "nsubj" else f"{governor} {marker}") in words.lacking
        negated, unreal = self.judge(head) if disputes or lacks else (True, False)
        return not negated, unreal

    @cached_property
    def _answers(self) -> dict[int, str]:
        return find_answers(self._clauses)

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


def name_verb(tree: Clauses, verb: int) -> str:
    """Its lemma with its particles: "rule out"."""
    return " ".join([tree.lemma[verb], *(tree.form[word] for word in tree.below(verb, "compound:prt"))])


def find_first_conjunct(tree: Clauses, word: int) -> int:
    """Of nouns that are joined by "and", the first has the preposition and the relation of them all."""
    contrasting = tree.language.negation.contrasting_conjunctions
    for _ in range(_DEEPEST):
        if tree.relation[word] != "conj" or (head := tree.head[word]) is None or tree.below(word, *SUBJECTS):
            break
        if any(tree.form[joiner] in contrasting for joiner in tree.below(word, "cc")):
            break
        word = head
    return word


def is_given(tree: Clauses, noun: int) -> bool:
    """Whether the sentence takes it for granted, as in "the leak" and "his fall"."""
    definite = tree.language.negation.definite_determiners
    return not definite.isdisjoint(_list_determiners(tree, noun)) or bool(tree.below(noun, "nmod:poss"))


def _list_determiners(tree: Clauses, noun: int) -> list[str]:
    own = tree.below(noun, "det", "cc:preconj") or tree.below(find_first_conjunct(tree, noun), "det")
    return [tree.form[word] for word in own]


def _is_lacking(tree: Clauses, word: int, first: int) -> bool:
    """By its own words: "no leak", "without a leak", "zero leaks", "not a single leak" or "leak-free"."""
    words, after = tree.language.negation, tree.form[word + 1 : word + 3]
    if after[:1] == ["-"] and after[-1] in words.privative_suffixes:
        return True
    if tree.pos[word] == "VERB":
        return False
    if not words.determiners.isdisjoint(_list_determiners(tree, word)) or tree.marker(first) in words.markers:
        return True
    if any(tree.form[number] in words.negative_answers for number in tree.below(first, "nummod")):
        return "Number=Plur" in tree.features(word)
    is_subject = tree.relation[word] == "nsubj"
    return is_subject and not is_given(tree, word) and _has_negator(tree, word)


def _has_evidence_as_head(tree: Clauses, word: int, head: int) -> bool:
    words, marker = tree.language.negation, tree.marker(word)
    if tree.lemma[head] not in words.evidence or tree.pos[head] != "NOUN" or tree.label[word] == "acl:relcl":
        return False
    return marker in words.evidence_markers or (
        tree.relation[word] in ("acl", "ccomp") and marker in words.complementisers
    )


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
