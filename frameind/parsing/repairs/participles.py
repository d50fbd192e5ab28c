"""Verbs that the parser takes for a noun's modifier, and participles that it hangs on the wrong word."""

from __future__ import annotations

from frameind.parsing.languages.base import words
from frameind.parsing.repairs.attachments import find_verb
from frameind.parsing.tree import Tree

_RESULTS = words("land suffer sustain require")
_PERCEPTIONS = words(
    "describe feel find have hear imagine involve notice observe report see show watch witness"
)
_BODY = words("""
    ankle arm back bone chest elbow eye face finger fingertip foot hand head hip jaw knee leg ligament lung
    muscle neck nose pelvis rib shoulder skin skull spine tendon thumb toe tooth wrist
""")


def mend_participles(tree: Tree) -> None:
    for word in reversed(range(len(tree.form))):
        head = tree.head[word]
        if (
            head is None
            or word < head
            or tree.pos[word] != "VERB"
            or tree.relation[word] not in ("acl", "advcl")
        ):
            continue
        marker, modifies = tree.marker(word), tree.relation[word] == "acl"
        if marker == "to" and modifies:
            _attach_purpose(tree, word, head)
        elif marker == "by" and tree.below(head, "aux:pass"):
            _find_agent(tree, word, head)
        elif marker or tree.label[word] == "acl:relcl" or tree.below(word, "aux", "nsubj"):
            continue
        elif tree.form[word].endswith("ing"):
            _attach_outcome(tree, word, head)
        elif modifies and tree.head[head] is None:
            _make_main_verb(tree, word, head)


def _attach_purpose(tree: Tree, word: int, noun: int) -> None:
    """An infinitive that lacks no object tells why: "climbed the ladder to fix the roof"."""
    verb, grammar = find_verb(tree, noun), tree.language.grammar
    if verb is None or verb > noun or tree.pos[verb] != "VERB" or tree.lemma[verb] == "have":
        return
    complete = tree.below(word, "obj", "ccomp") or tree.lemma[word] in grammar.intransitive_verbs
    stranded = any(tree.pos[phrase] == "ADP" for phrase in tree.below(word, "obl"))
    if complete and not stranded and tree.lemma[noun] not in grammar.abstract_nouns:
        tree.attach(word, verb, "advcl")


def _find_agent(tree: Tree, participle: int, verb: int) -> None:
    """In "was run over by a truck backing up", the truck is the agent."""
    nouns = [word for word in tree.below(participle, "nsubj", "compound") if word < participle]
    if nouns and tree.pos[noun := nouns[-1]] in ("NOUN", "PROPN"):
        tree.attach(noun, verb, "obl:agent")
        for word in [child for child in tree.children[participle] if child < noun]:
            tree.attach(word, noun, "case" if tree.relation[word] == "mark" else tree.label[word])
        tree.attach(participle, noun, "acl")


def _attach_outcome(tree: Tree, word: int, head: int) -> None:
    """It follows from the last clause before it: "was working when the beam fell, striking him"."""
    outcome = tree.lemma[word] in tree.language.grammar.causing_verbs or tree.lemma[word] in _RESULTS
    outcome = outcome or any(tree.lemma[noun] in _BODY for noun in tree.below(word, "obj"))
    if tree.relation[word] == "acl":
        if (verb := find_verb(tree, head)) is None or verb > head:
            return
        start = min([word, *tree.below(word, "advmod")])
        paused = tree.form[start - 1] == "," and not tree.below(head, "appos")
        # In "saw a car hitting a wall", the car hits.
        perceived = tree.below(verb, "expl") or tree.lemma[verb] in _PERCEPTIONS
        if not paused and (perceived or not outcome):
            return
        head = verb
    while outcome and (inner := [c for c in tree.below(head, "advcl", "conj") if head < c < word]):
        if not tree.below(inner[-1], "nsubj"):
            break
        head = inner[-1]
    tree.attach(word, head, "advcl")


def _make_main_verb(tree: Tree, verb: int, noun: int) -> None:
    """The parser reads "On Monday a mechanic reached into the press" as one long noun phrase."""
    if tree.pos[noun] not in ("NOUN", "PROPN") or tree.below(verb, "obl:agent") or tree.below(noun, "case"):
        return
    fronted = [word for word in tree.below(noun, "nmod", "obl", "advmod", "advcl") if word < noun]
    fronted = [word for word in fronted if tree.marker(word) and tree.label[word] != "nmod:poss"]
    active = tree.below(verb, "obj", "ccomp") or tree.lemma[verb] in tree.language.grammar.intransitive_verbs
    if fronted or active:
        tree.attach(verb, None, "root")
        tree.attach(noun, verb, "nsubj")
        for word in fronted:
            tree.attach(word, verb, "obl" if tree.relation[word] == "nmod" else tree.label[word])
