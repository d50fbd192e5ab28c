"""What the parser calls a verb's subject, object or complement, and cannot be one."""

from __future__ import annotations

from frameind.parsing.circumstances import find_circumstance
from frameind.parsing.languages.base import words
from frameind.parsing.tree import Tree

_DITRANSITIVES = words("""
    allow ask award bring buy charge cost deny do email fax get give grant hand leave lend offer owe pass pay
    promise quote save sell send serve show take teach tell wish write
""")
_WITHOUT_CLAUSE = words("""
    be buy call come eat enjoy get give go have hold leave like live love need pay put send take thank try use
    visit want work
""")
_NAMING = words("appoint call consider elect make name")
_NO_NOUNS = words("lol pls plz")
_MEASURES = words("bit distance foot inch length lot meter metre mile yard")
_LINKING = words("appear become feel get look remain seem smell sound stay taste")
_IMPERSONAL = words("appear be happen look seem sound turn")


def mend_complements(tree: Tree) -> None:
    for verb in tree.top_down:
        if tree.pos[verb] not in ("VERB", "AUX") or tree.relation[verb] == "aux":
            continue
        _mend_expletive(tree, verb)
        _mend_nominals(tree, verb)
        _mend_clauses(tree, verb)
        _find_lost_subject(tree, verb)


def _mend_expletive(tree: Tree, verb: int) -> None:
    if tree.below(verb, "expl"):
        for noun in tree.below(verb, "xcomp")[:1]:
            if tree.pos[noun] != "VERB":
                tree.attach(noun, verb, "nsubj")
    elif tree.lemma[verb] in _IMPERSONAL:
        complements = tree.below(verb, "xcomp")
        if tree.lemma[verb] == "be":  # "It is hard to say."
            clauses = [
                c for word in (verb, *complements) for c in tree.below(word, "xcomp") if tree.marker(c)
            ]
        else:
            clauses = [
                c for c in tree.below(verb, "ccomp", "advcl") if tree.marker(c) in ("", "that", "like")
            ]
        for subject in tree.below(verb, "nsubj"):
            if tree.form[subject] == "it" and any(clause > verb for clause in clauses):
                tree.attach(subject, verb, "expl:impers" if tree.lemma[verb] != "be" else "dislocated")


def _opens_clause(tree: Tree, subject: int) -> bool:
    """It follows a comma and a conjunction, so what stands before them is a clause that was misread."""
    first = min(tree.subtree(subject))
    return first > 1 and tree.pos[first - 1] == "CCONJ" and tree.form[first - 2] == ","


def _mend_nominals(tree: Tree, verb: int) -> None:
    # Of two subjects, the second is mostly an apposition or part of the first.
    for word in tree.below(verb, "nsubj", "obj"):
        if tree.pos[word] in ("PUNCT", "CCONJ") or tree.form[word] in _NO_NOUNS:
            tree.attach(word, verb, "discourse")
        elif tree.form[word] in tree.language.negation.adverbs and tree.form[word].endswith("t"):
            tree.attach(word, verb, "aux")  # An unsplit "dont".
    subjects = tree.below(verb, "nsubj")
    is_last = len(subjects) > 1 and (tree.pos[subjects[-1]] == "PRON" or _opens_clause(tree, subjects[-1]))
    kept = subjects[-1] if is_last else next(iter(subjects), None)
    for extra in subjects:
        if extra != kept:
            tree.attach(extra, verb, "dislocated")
    objects = [noun for noun in tree.below(verb, "obj") if noun > verb]
    if len(objects) > 1 and tree.lemma[verb] in _DITRANSITIVES and objects[0] == verb + 1:
        tree.attach(objects.pop(0), verb, "iobj")
    for extra in objects[1:]:
        tree.attach(extra, verb, "xcomp" if tree.lemma[verb] in _NAMING else "dislocated")
    for phrase in tree.below(verb, "obl"):
        _mend_bare_phrase(tree, phrase, verb)
    if tree.lemma[verb] in _LINKING and not tree.below(verb, "xcomp", "obj"):
        for adjective in tree.below(verb, "advmod"):
            if tree.pos[adjective] == "ADJ":
                tree.attach(adjective, verb, "xcomp")


def _mend_bare_phrase(tree: Tree, phrase: int, verb: int) -> None:
    """A noun without a preposition is a time, a measure, an object that was missed, or no argument."""
    measure = tree.below(phrase, "nummod") or tree.pos[phrase] == "NUM" or tree.lemma[phrase] in _MEASURES
    if tree.marker(phrase) or measure or tree.pos[phrase] == "ADP" or find_circumstance(tree, phrase):
        return
    follows = phrase > verb and min(tree.subtree(phrase)) - 1 in (verb, *tree.below(verb, "compound:prt"))
    is_object = follows and not tree.below(verb, "obj", "ccomp", "xcomp")
    tree.attach(phrase, verb, "obj" if is_object else "vocative")


def _find_lost_subject(tree: Tree, verb: int) -> None:
    """In "the paint looked like glass and the seats looked new", the parser joins "seats" to "glass"."""
    start = min([verb, *tree.below(verb, "aux", "advmod")])
    if tree.relation[verb] != "conj" or tree.below(verb, "nsubj", "csubj", "expl") or not start:
        return
    noun = start - 1
    if not any("VerbForm=Fin" in tree.features(word) for word in (verb, *tree.below(verb, "aux"))):
        return
    if (
        tree.relation[noun] == "conj"
        and tree.pos[noun] in ("NOUN", "PROPN", "PRON", "ADJ")
        and noun not in tree.above(verb)
    ):
        tree.attach(noun, verb, "nsubj:pass" if tree.below(verb, "aux:pass") else "nsubj")


def _mend_clauses(tree: Tree, verb: int) -> None:
    """Sentences that run on without a full stop become complements of the first verb."""
    lemma, grammar = tree.lemma[verb], tree.language.grammar
    filled = lemma in _WITHOUT_CLAUSE or (
        bool(tree.below(verb, "obj")) and lemma not in grammar.telling_verbs
    )
    for clause in tree.below(verb, "ccomp"):
        if clause > verb:
            finite = any("VerbForm=Fin" in tree.features(w) for w in (clause, *tree.below(clause, "aux")))
            if filled and finite and not tree.marker(clause) and lemma != "be":
                tree.attach(clause, verb, "parataxis")
            filled = True
        elif filled and lemma not in grammar.reporting_verbs and tree.below(verb, "nsubj"):
            tree.attach(clause, verb, "parataxis")
    if lemma in _LINKING and not tree.below(verb, "xcomp", "ccomp", "obj"):
        for clause in tree.below(verb, "advcl"):
            if clause > verb and tree.marker(clause) in ("like", "as if", "as though"):
                tree.attach(clause, verb, "ccomp")
    for clause in tree.below(verb, "xcomp"):
        if tree.form[clause] == "using" and tree.below(verb, "obj", "aux:pass"):
            tree.attach(clause, verb, "advcl")
