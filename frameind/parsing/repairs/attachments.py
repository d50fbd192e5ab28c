"""Phrases and participles that the parser hangs on a noun or an adverb, though they belong to the verb."""

from __future__ import annotations

from frameind.parsing.circumstances import find_circumstance
from frameind.parsing.languages.base import words
from frameind.parsing.tree import Tree

_RESULTS = words("land suffer sustain require")
_PERCEPTIONS = words(
    "describe feel find have hear imagine involve notice observe report see show watch witness"
)
_TRANSFERS = words("""
    add attach bring carry deliver distribute donate email extend fax forward give hand lend mail move offer
    pass pay provide return sell send ship show submit supply take transfer transport
""")
_WITH_OF = words("""
    accuse acquit advise assure clear convict convince cure deprive inform notify relieve remind rid rob strip
    suspect warn
""")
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
        elif tree.label[word] in ("acl", "advcl") and word > head and _is_free_participle(tree, word):
            _attach_participle(tree, word, head)
        elif tree.relation[word] == "acl" and tree.marker(word) == "to":
            _attach_purpose(tree, word, head)


def _lift_from_adverb(tree: Tree, phrase: int, adverb: int) -> None:
    """ "Away from the edge" and "prior to the storm" are phrases of their nouns."""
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
    verb = _find_verb(tree, noun)
    if verb is None or tree.pos[verb] != "VERB":
        return
    marker, circumstance = tree.marker(phrase), find_circumstance(tree, phrase)
    direct = tree.head[noun] == verb
    if circumstance == "time":
        belongs = marker in ("on", "at") and not find_circumstance(tree, noun)
    elif tree.below(verb, "expl"):
        belongs = direct and marker in ("in", "on", "at", "near")
    elif marker in ("to", "into", "onto"):
        belongs = direct and tree.relation[noun] == "obj" and tree.lemma[verb] in _TRANSFERS
    else:
        # A name mostly tells which ("hotels in Riga"), and a common noun where ("a truck in the yard").
        common = circumstance == "place" and tree.pos[phrase] == "NOUN" and marker in ("in", "at")
        belongs = direct and tree.relation[noun] == "obj" and common
    if belongs and (noun > verb or circumstance == "time"):
        tree.attach(phrase, verb, "obl")


def _find_verb(tree: Tree, noun: int) -> int | None:
    """The verb in whose argument the noun lies, a few phrases deep at most."""
    for _ in range(4):
        head = tree.head[noun]
        if head is None or tree.relation[noun] not in _NOMINALS:
            return None
        if tree.pos[head] in ("VERB", "AUX"):
            return head
        noun = head
    return None


def _attach_purpose(tree: Tree, word: int, noun: int) -> None:
    """An infinitive that lacks no object tells why: "climbed the ladder to fix the roof"."""
    verb, grammar = _find_verb(tree, noun), tree.language.grammar
    complete = tree.below(word, "obj", "ccomp") or tree.lemma[word] in grammar.intransitive_verbs
    stranded = any(tree.pos[phrase] == "ADP" for phrase in tree.below(word, "obl"))
    if verb is None or verb > noun or tree.pos[verb] != "VERB" or tree.lemma[verb] == "have":
        return
    if complete and not stranded and tree.lemma[noun] not in grammar.abstract_nouns:
        tree.attach(word, verb, "advcl")


def _is_free_participle(tree: Tree, word: int) -> bool:
    return (
        tree.pos[word] == "VERB"
        and tree.form[word].endswith("ing")
        and not tree.below(word, "mark", "aux", "nsubj")
    )


def _attach_participle(tree: Tree, word: int, head: int) -> None:
    """It tells the outcome of the last clause before it: "was working when the beam fell, striking him"."""
    start = min([word, *tree.below(word, "advmod")])
    lemma = tree.lemma[word]
    outcome = lemma in tree.language.grammar.causing_verbs or lemma in _RESULTS
    if tree.relation[word] == "acl":
        verb = _find_verb(tree, head)
        paused = tree.form[start - 1] == "," and not tree.below(head, "appos")
        if verb is None or verb > head or not (outcome or paused):
            return
        # In "saw a car hitting a wall", the car hits.
        perceived = tree.below(verb, "expl") or tree.lemma[verb] in _PERCEPTIONS
        if perceived and not paused:
            return
        head = verb
    while outcome and (inner := [c for c in tree.below(head, "advcl", "conj") if head < c < word]):
        if not tree.below(inner[-1], "nsubj"):
            break
        head = inner[-1]
    tree.attach(word, head, "advcl")
