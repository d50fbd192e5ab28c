"""A verb's voice and its surface subject, which it may take from the clause above it."""

from __future__ import annotations

from collections.abc import Container, Mapping

from frameind.parsing.tree import Tree

SUBJECTS = ("nsubj", "csubj")


def is_passive(tree: Tree, word: int, passives: Container[int]) -> bool:
    """``passives`` has those of the words above this one that are passive."""
    if "Voice=Pass" in tree.features(word) and _is_past_tense(tree, word, passives):
        return False
    if tree.below(word, "aux:pass", "nsubj:pass", "csubj:pass", "obl:agent"):
        return True
    if tree.pos[word] != "VERB":
        return False
    features, grammar = tree.features(word), tree.language.grammar
    if "Voice=" in features:
        return "Voice=Pass" in features
    if tree.below(word, "aux", "obj", *SUBJECTS) or tree.lemma[word] in grammar.intransitive_verbs:
        return False
    past_participle = "VerbForm=Part" in features and "Tense=Past" in features
    if not features:
        present = tree.form[word].endswith(grammar.present_participle_endings)
        past_participle = not present and not tree.below(word, "mark")
    if tree.relation[word] == "conj":
        # Taggers often take the second verb of "was checked and replaced" for a past tense.
        mistagged = bool(grammar.intransitive_verbs) and "Tense=Past" in features
        mistagged = mistagged and not tree.below(word, "ccomp", "xcomp")
        return tree.head[word] in passives and (past_participle or mistagged)
    return past_participle and (tree.label[word] in ("acl", "amod") or bool(features))


def _is_past_tense(tree: Tree, word: int, passives: Container[int]) -> bool:
    """Whether an English main verb only looks like a participle, as in "The scaffold overturned".

    Notes that drop the auxiliary drop the article too: "Pump replaced".
    """
    intransitives, head = tree.language.grammar.intransitive_verbs, tree.head[word]
    if not intransitives or tree.below(word, "aux", "cop", "obl:agent"):
        return False
    if not (subjects := tree.below(word, "nsubj")):
        is_joined = head is not None and tree.relation[word] == "conj" and head not in passives
        return is_joined and "VerbForm=Fin" in tree.features(head or 0)
    is_main = head is None or any(tree.lemma[mark] != "with" for mark in tree.below(word, "mark"))
    is_prose = tree.pos[subjects[0]] == "PRON" or tree.below(subjects[0], "det", "nmod:poss")
    return tree.lemma[word] in intransitives or (is_main and bool(is_prose))


def stands_next(tree: Tree, conjunct: int) -> bool:
    """Only conjunctions, punctuation and conjuncts stand between a word and the one it is joined to."""
    first = tree.head[conjunct]
    if first is None or first > conjunct:
        return False
    return all(tree.relation[word] in ("cc", "punct", "conj") for word in range(first + 1, conjunct))


def find_subject(tree: Tree, word: int, subjects: Mapping[int, int], passives: Container[int]) -> int | None:
    """``subjects`` and ``passives`` are known for the words above this one."""
    if own := tree.below(word, *SUBJECTS):
        return own[-1]
    head, relation = tree.head[word], tree.relation[word]
    if head is None or tree.below(word, "expl"):
        return None
    if relation in ("acl", "amod"):
        return _subject_of_modifier(tree, word, head, subjects)
    if relation == "xcomp":
        subject = _controller(tree, word, head, subjects)
    elif relation == "advcl":
        subject = _subject_of_adverbial(tree, word, head, subjects, passives)
    else:
        subject = subjects.get(head) if relation == "conj" and not _is_new_order(tree, word, head) else None
    return subject if subject is not None and _agrees(tree, word, head, subject) else None


def _subject_of_modifier(tree: Tree, word: int, noun: int, subjects: Mapping[int, int]) -> int | None:
    if tree.pos[word] not in ("VERB", "ADJ", "AUX"):
        return None
    if not (marker := tree.marker(word)):
        return noun
    verb, grammar = tree.head[noun], tree.language.grammar
    if verb is None or marker not in grammar.infinitive_markers or tree.below(word, "aux:pass"):
        return None
    owned = tree.relation[noun] == "obj" and tree.lemma[noun] in grammar.abstract_nouns
    return next(iter(tree.below(verb, "iobj")), subjects.get(verb)) if owned else None  # "the right to leave"


def _controller(tree: Tree, word: int, head: int, subjects: Mapping[int, int]) -> int | None:
    grammar = tree.language.grammar
    if tree.lemma[head] in grammar.copulas and tree.marker(word) and tree.below(head, "xcomp")[0] == word:
        return None  # "The aim is to stop it."
    objects = tree.below(head, "iobj") or tree.below(head, "obj")
    by_subject = tree.form[head].startswith(grammar.subject_control_stems)
    by_subject |= tree.lemma[head] in grammar.purpose_verbs and bool(tree.marker(word))
    return objects[0] if objects and objects[0] < word and not by_subject else subjects.get(head)


def _subject_of_adverbial(
    tree: Tree, word: int, head: int, subjects: Mapping[int, int], passives: Container[int]
) -> int | None:
    marker, grammar = tree.marker(word), tree.language.grammar
    if marker in grammar.object_control_markers and head < word:
        return next(iter(tree.below(head, "obj")), subjects.get(head))
    if marker in grammar.impersonal_markers:
        return None
    if head not in passives or word in passives or marker in tree.language.times.subordinators:
        return subjects.get(head)
    agents = tree.below(head, "obl:agent")
    agents += [phrase for phrase in tree.below(head, "obl") if tree.marker(phrase) in grammar.agent_markers]
    if marker:  # In "the valve was replaced to stop the leak", the valve stops nothing.
        return next(iter(agents), None)
    return next(iter(agents), None) if tree.lemma[word] in grammar.causing_verbs else subjects.get(head)


def _is_new_order(tree: Tree, conjunct: int, first: int) -> bool:
    """As in "I am away, so please call Anna"."""
    if "Mood=Imp" in tree.features(conjunct):
        return "Mood=Imp" not in tree.features(first)
    return bool(tree.below(conjunct, "intj")) and "VerbForm=Inf" in tree.features(conjunct)


def _agrees(tree: Tree, word: int, head: int, subject: int) -> bool:
    """In "the train was late, and (I) called home", the ending of the second verb rules out the train."""
    if not tree.language.grammar.drops_subjects or (finite := _finite_verb(tree, word)) is None:
        return True
    if (model := _finite_verb(tree, head)) is not None and not tree.below(head, "obl:agent"):
        pairs = ((tree.feature(finite, name), tree.feature(model, name)) for name in ("Person", "Number"))
        return all(not (ours and theirs) or _overlap(ours, theirs) for ours, theirs in pairs)
    person = tree.feature(subject, "Person") or ("3" if tree.pos[subject] in ("NOUN", "PROPN") else "")
    return not person or _overlap(person, tree.feature(finite, "Person"))


def _finite_verb(tree: Tree, word: int) -> int | None:
    verbs = (*tree.below(word, "aux", "cop"), word)
    return next((v for v in verbs if tree.pos[v] in ("VERB", "AUX") and tree.feature(v, "Person")), None)


def _overlap(values: str, others: str) -> bool:
    return not set(values.split(",")).isdisjoint(others.split(","))
