"""Which words are verbs, and which of their neighbours are particles."""

from __future__ import annotations

from frameind.parsing.languages.base import words
from frameind.parsing.tree import Tree

_ADJECTIVES = words("coming existing following leading ongoing outstanding remaining ruling upcoming varied")
_COPULAS = words("m s r re")
_PARTICLES = words("""
    aback about across ahead along apart around aside away back behind by down forth forward in off on open
    out over round through together under up
""")
_PATHS = words("across along around down off over through up")
_MOTIONS = words("climb crawl fall jump leap skid slide slip step stumble trip tumble walk")
# After other verbs, these two are prepositions.
_WITH_PARTICLE = {
    "on": words("""
        add bring build call carry catch cheer come count crack drag draw get go hang have hit hold keep latch
        lead live log look move pass pile play press push put run sign slip soldier spur stay switch take try
        turn
    """),
    "in": words("""
        barge bolt box break bring build call cash cave check chime chip clock close come count cut dial dig
        draw drive drop factor fall fence fill fit fly get give go hand hang hem join jump key kick lean let
        lock log look move pay pitch plug pour pull push put reel rein roll run rush send set settle show sign
        sink sit sleep slip sneak squeeze stand stay step stop suck take throw trade tuck tune turn type usher
        walk weigh work write zero zoom
    """),
}


def mend_verbs(tree: Tree) -> None:
    for word, pos in enumerate(tree.pos):
        if pos == "VERB":
            tree.pos[word] = _doubt_verb(tree, word)
        elif pos in ("AUX", "NOUN", "ADJ", "ADV", "PROPN") and _acts_as_verb(tree, word):
            tree.pos[word] = "VERB"
        if tree.label[word] == "compound:prt" and (verb := tree.head[word]) is not None:
            _doubt_particle(tree, word, verb)


def _doubt_verb(tree: Tree, word: int) -> str:
    form, after = tree.form[word], tree.form[word + 1 : word + 2]
    if (
        form == "according"
        or (form == "compared" and after == ["to"] and not tree.below(word, "aux"))
        or (form == "based" and _is_set_off(tree, word) and after in (["on"], ["upon"]))
    ):
        if (head := tree.head[word]) is not None:
            tree.attach(word, head, "discourse")
        return "ADP"
    if form == "please" and not tree.below(word, "mark"):
        return "INTJ"
    if tree.relation[word] == "amod" and (form in _ADJECTIVES or (word > 1 and tree.form[word - 1] == "-")):
        return "ADJ"
    if form in _COPULAS and not tree.below(word, "expl"):
        return "AUX"
    return "AUX" if _is_semi_auxiliary(tree, word) else "VERB"


def _is_set_off(tree: Tree, word: int) -> bool:
    return tree.relation[word] == "advcl" or tree.form[word - 1] == ","


def _is_semi_auxiliary(tree: Tree, word: int) -> bool:
    """In "has to leave" and "is going to leave" there is one event."""
    if tree.lemma[word] != "have" and tree.form[word] != "going":
        return False
    return tree.form[word + 1 : word + 2] == ["to"] and tree.head[word + 1] in tree.below(word, "xcomp")


def _acts_as_verb(tree: Tree, word: int) -> bool:
    """The tagger and the parser decide apart, and where they disagree the parser is mostly right."""
    if not tree.children[word] or tree.relation[word] in ("aux", "case", "mark"):
        return False
    if tree.pos[word] == "AUX":
        return bool(tree.below(word, "expl" if tree.lemma[word] == "be" else "obj")) and tree.lemma[word] in (
            "be", "have", "do", "get",
        )  # fmt: skip
    if tree.below(word, "det", "case", "nmod:poss", "amod", "nummod") or not tree.form[word].isalpha():
        return False
    clausal = tree.relation[word] in ("root", "xcomp", "ccomp", "advcl", "acl", "conj")
    signs = (
        tree.marker(word) == "to",
        *(bool(tree.below(word, sign)) for sign in ("obj", "aux", "nsubj", "ccomp")),
    )
    head = tree.head[word]
    joined = tree.relation[word] == "conj" and head is not None and tree.pos[head] == "VERB"
    return clausal and sum(signs) + (joined and bool(tree.below(word, "obj"))) >= 2


def _doubt_particle(tree: Tree, word: int, verb: int) -> None:
    objects = [noun for noun in tree.below(verb, "obj") if noun > word]
    if _is_particle(tree, tree.form[word], tree.lemma[verb], bool(objects)):
        return
    if tree.pos[word] == "ADP" and objects:
        tree.attach(word, objects[0], "case")
        tree.attach(objects[0], verb, "obl")
    else:
        tree.attach(word, verb, "obl" if tree.pos[word] == "ADP" else "advmod")


def _is_particle(tree: Tree, form: str, verb: str, has_object: bool) -> bool:
    if has_object and form in _PATHS and (verb in _MOTIONS or (verb, form) == ("roll", "off")):
        return False  # "slid down the chute"
    if form in _WITH_PARTICLE:
        return verb in _WITH_PARTICLE[form] or verb in tree.language.grammar.intransitive_verbs
    return form in _PARTICLES
