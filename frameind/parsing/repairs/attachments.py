"""Phrases that the parser hangs on a noun or an adverb though they belong to the verb, and the reverse."""

from __future__ import annotations

from frameind.parsing.circumstances import find_circumstance
from frameind.parsing.languages.base import words
from frameind.parsing.tree import Tree

_TRANSFERS = words("""
    add attach bring carry deliver distribute donate email extend fax forward give hand lend mail move offer
    pass pay provide return sell send ship show submit supply take transfer transport
""")
_WITH_OF = words("""
    accuse acquit advise assure clear convict convince cure deprive inform notify relieve remind rid rob strip
    suspect warn
""")
_SOURCES = words("down from off out_of through")
_NOMINALS = ("nsubj", "obj", "obl", "nmod", "conj", "appos", "iobj", "xcomp")


def mend_attachments(tree: Tree) -> None:
    for word in reversed(range(len(tree.form))):
        if (head := tree.head[word]) is None:
            continue
        if tree.relation[word] == "obl" and tree.relation[head] == "advmod":
            _lift_from_adverb(tree, word, head)
        elif tree.relation[word] == "obl" and tree.pos[head] == "VERB":
            _lower_to_noun(tree, word, head)
        elif tree.relation[word] == "nmod" and word > head and tree.marker(word):
            _lift_from_noun(tree, word, head)


def _lift_from_adverb(tree: Tree, phrase: int, adverb: int) -> None:
    """Both "away from the edge" and "prior to the storm" are phrases of their nouns."""
    verb = tree.head[adverb]
    if verb is not None and tree.pos[verb] == "VERB" and tree.marker(phrase) and phrase > adverb:
        if tree.marker(phrase) in ("of", "than", "as") and tree.form[adverb] not in ("out", "off", "ahead"):
            return
        tree.attach(phrase, verb, "obl")
        tree.attach(adverb, phrase, "case" if tree.form[adverb] in ("prior", "next") else "advmod")


def _lower_to_noun(tree: Tree, phrase: int, verb: int) -> None:
    """Few verbs take "of" after their object, and "the web-site" is one phrase."""
    if tree.marker(phrase) == "of" and tree.lemma[verb] not in _WITH_OF:
        for noun in tree.below(verb, "obj")[-1:]:
            if verb < noun < phrase:
                tree.attach(phrase, noun, "nmod")
    last = phrase + 2
    if tree.form[phrase + 1 : last] == ["-"] and last in tree.below(phrase, "pobj"):
        tree.attach(last, verb, tree.label[phrase])
        for word in list(tree.children[phrase]):
            tree.attach(word, last, tree.label[word])
        tree.attach(phrase, last, "compound")


def _lift_from_noun(tree: Tree, phrase: int, noun: int) -> None:
    verb = find_verb(tree, noun)
    if verb is None or tree.pos[verb] != "VERB":
        return
    marker, circumstance = tree.marker(phrase), find_circumstance(tree, phrase)
    direct = tree.head[noun] == verb
    if circumstance == "time":
        belongs = marker in ("on", "at") and not find_circumstance(tree, noun)
    elif tree.below(verb, "expl"):
        belongs = direct and marker in ("in", "on", "at", "near")
    elif marker in ("to", "into", "onto"):
        moved = tree.relation[noun] == "obj" and tree.lemma[verb] in _TRANSFERS
        travels = (
            tree.lemma[verb] in _TRANSFERS or tree.lemma[verb] in tree.language.grammar.intransitive_verbs
        )
        belongs = direct and (moved or (travels and tree.marker(noun) in _SOURCES))
    else:
        # A name mostly tells which ("hotels in Riga"), and a common noun where ("a truck in the yard").
        common = circumstance == "place" and tree.pos[phrase] == "NOUN" and marker in ("in", "at")
        belongs = direct and tree.relation[noun] == "obj" and common
    if belongs and (noun > verb or circumstance == "time"):
        tree.attach(phrase, verb, "obl")


def find_verb(tree: Tree, noun: int) -> int | None:
    """The verb in whose argument the noun lies, a few phrases deep at most."""
    for _ in range(4):
        head = tree.head[noun]
        if head is None or tree.relation[noun] not in _NOMINALS:
            return None
        if tree.pos[head] in ("VERB", "AUX"):
            return head
        noun = head
    return None
