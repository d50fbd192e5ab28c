"""The phrases of a document that a pronoun may stand for, and its pronouns, from the reader's trees."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

from frameind.corpus import Sentence
from frameind.parsing.languages.english import ENGLISH
from frameind.parsing.referents.names import IN_A_NAME, Names, find_number, is_lower, is_title, outline_name
from frameind.parsing.tree import Tree

Kind = IntEnum("Kind", "HE SHE IT THEY NAME GROUP DEFINITE INDEFINITE OWNED BARE", start=0)
"""The first four are pronouns. A group is two or more phrases that "and" joins."""
PRONOUNS = {
    **dict.fromkeys(("he", "him", "his", "himself"), Kind.HE),
    **dict.fromkeys(("she", "her", "hers", "herself"), Kind.SHE),
    **dict.fromkeys(("it", "its", "itself"), Kind.IT),
    **dict.fromkeys(("they", "them", "their", "theirs", "themselves"), Kind.THEY),
}
ROLES = ("nsubj", "obj", "iobj", "nmod:poss", "obl", "nmod", "root", "conj")
_MODIFIERS = ("det", "amod", "compound", "nummod", "nmod:poss")


class Mention(NamedTuple):
    """``word`` is its head. It is shown by the words from ``first`` to ``last``."""

    sentence: int
    word: int
    first: int
    last: int
    kind: Kind
    key: str
    """The same for mentions that repeat a name or a noun."""
    is_plural: bool
    top: int
    """The word that has its role in the clause, such as the first of two conjuncts."""
    nouns: tuple[str, ...] = ()
    """What it is said to be: "carpenter" for "the carpenter", "Carpenter #2" or "Anna Berg, a carpenter"."""
    is_numbered: bool = False


class Mentions(NamedTuple):
    trees: Sequence[Tree]
    found: Sequence[Mention]
    """In reading order."""


def find_mentions(document: Sequence[Sentence]) -> Mentions:
    trees, names = [Tree(sentence, ENGLISH) for sentence in document], Names()
    return Mentions(trees, [own for n, tree in enumerate(trees) for own in _find_own(tree, n, names)])


def _find_own(tree: Tree, sentence: int, names: Names) -> Iterator[Mention]:
    found: dict[int, Mention] = {}
    end = -1
    for word, form in enumerate(tree.form):
        if form in PRONOUNS and tree.pos[word] == "PRON":
            if (kind := PRONOUNS[form]) is Kind.IT and _is_empty(tree, word):
                continue
            found[word] = Mention(sentence, word, word, word, kind, "", kind is Kind.THEY, _climb(tree, word))
        elif word > end and (mention := _read_noun(tree, sentence, word, names)):
            found[word], end = mention, mention.last if mention.kind is Kind.NAME else end
    for mention in list(found.values()):
        _join_description(tree, mention, found)
    for mention in found.values():
        if not _only_describes(tree, mention):
            yield mention
            yield from _find_group(tree, mention, found)


def _only_describes(tree: Tree, mention: Mention) -> bool:
    """As "a poet" does in "she was a poet", and in "born in Kent, a poet, she left"."""
    if mention.kind <= Kind.NAME or tree.below(mention.word, "case"):
        return False
    is_aside = tree.relation[mention.word] == "obl" and tree.form[mention.first - 1] == ","
    return is_aside or bool(tree.below(mention.word, "cop"))


def _find_group(tree: Tree, first: Mention, found: Mapping[int, Mention]) -> Iterator[Mention]:
    """The one that starts with this mention. The reader often misparses what follows a numbered name."""
    after = first.last + 1
    others = [found[word] for word in tree.below(first.word, "conj") if word in found and word > after]
    if first.is_numbered and not others:
        others = [other for other in found.values() if other.first == after + 1]
    if others and "and" in tree.form[after : others[-1].first]:
        key = " ".join(own.key for own in (first, *others))
        top = others[0].top if tree.relation[others[0].top] == "nsubj" else first.top
        yield first._replace(last=others[-1].last, kind=Kind.GROUP, key=key, is_plural=True, top=top)


def _is_empty(tree: Tree, word: int) -> bool:
    """Whether "it" may stand for nothing, as in "it was found that he fell" or "it rained"."""
    if tree.relation[word] != "nsubj" or (head := tree.head[word]) is None:
        return tree.relation[word] == "expl"
    return tree.lemma[head] in ("rain", "snow") or bool(tree.below(head, "ccomp", "csubj", "xcomp", "cop"))


def _read_noun(tree: Tree, sentence: int, word: int, names: Names) -> Mention | None:
    pos, relation = tree.pos[word], tree.relation[word]
    if pos not in ("NOUN", "PROPN") and not (pos in ("NUM", "ADJ", "DET") and relation == "nsubj"):
        return None
    first, last, kind, nouns = word, find_number(tree, word), Kind.NAME, [tree.lemma[word]]
    top = _climb(tree, word)
    if is_numbered := last > word:
        key = "".join(tree.form[word : last + 1])
        # The reader often hangs the noun on its number.
        top = next((w for w in range(word, last + 1) if tree.relation[w] == "nsubj"), top)
    elif relation in IN_A_NAME or is_title(tree, word):
        return None
    elif pos == "PROPN" and not (is_lower(tree, word) and tree.below(word, "det")):
        first, last, titles = outline_name(tree, word)
        words = [tree.form[w] for w in range(max([first - 1, *titles]) + 1, last + 1)]
        key = names.identify(words, {tree.form[title].rstrip(".") for title in titles if title >= first})
        nouns = [tree.lemma[title] for title in titles]
        if tree.below(word, "det"):  # "the Duke of York"
            last = max(last, _end_phrase(tree, word))
    else:
        first, last, kind = _outline_phrase(tree, word)
        key = tree.lemma[word]
    is_plural = tree.feature(word, "Number") == "Plur" or key.count("#") > 1
    key += "+" * is_plural
    return Mention(sentence, word, first, last, kind, key, is_plural, top, tuple(nouns), is_numbered)


def _end_phrase(tree: Tree, word: int) -> int:
    """The last word of a noun's "of" phrase, or else the noun."""
    for child in tree.below(word, "nmod"):
        if word + 1 in tree.below(child, "case") and tree.form[word + 1] == "of":
            return max(find_number(tree, child), outline_name(tree, child)[1])
    return word


def _outline_phrase(tree: Tree, word: int) -> tuple[int, int, Kind]:
    """A noun with what stands before it, and with its "of" phrase."""
    before = [child for child in tree.below(word, *_MODIFIERS) if child < word]
    words = (w for child in before for w in tree.subtree(child) if tree.pos[w] not in ("PUNCT", "ADP"))
    first, last = min([word, *words]), _end_phrase(tree, word)
    if tree.below(word, "nmod:poss"):
        return first, last, Kind.OWNED
    if not (articles := tree.below(word, "det")):
        return first, last, Kind.BARE
    is_definite = tree.form[articles[-1]] in ("the", "this", "that", "these", "those")
    return first, last, Kind.DEFINITE if is_definite else Kind.INDEFINITE


def _climb(tree: Tree, word: int) -> int:
    while (
        tree.relation[word] in ("compound", "flat", "conj", "appos") and (head := tree.head[word]) is not None
    ):
        if tree.pos[head] in ("VERB", "AUX"):
            break
        word = head
    return word


def _join_description(tree: Tree, mention: Mention, found: dict[int, Mention]) -> None:
    """Of two mentions in apposition, one stays in ``found``: a name or pronoun, or else the first."""
    word, after = mention.word, mention.last + 1
    if word not in found:
        return
    others: list[int | None] = [*tree.below(word, "appos")]
    if mention.kind is Kind.NAME and tree.relation[word] == "appos":
        others.append(tree.head[word])
    if tree.relation[word] in ("nsubj", "obj") and (head := tree.head[word]) is not None:
        # The reader often gives both the same role.
        twins = [found[own] for own in tree.below(head, tree.relation[word]) if own in found]
        others += [twin.word for twin in twins if _are_adjacent(tree, mention, twin)]
    if mention.is_numbered and tree.form[after : after + 1] in (["a"], ["an"]):  # The commas were left out.
        others.append(tree.head[after])
    for other in [found[own] for own in dict.fromkeys(others) if own in found]:
        if other.kind > Kind.NAME and other.is_plural == mention.is_plural:
            top = other.top if tree.relation[other.top] == "nsubj" else mention.top
            mention = found[word] = mention._replace(top=top, nouns=(*mention.nouns, *other.nouns))
            del found[other.word]
    if mention.kind is Kind.NAME and tree.relation[mention.top] == "nsubj":  # "Anna Berg is a carpenter."
        said = (own for own in found.values() if own.word == tree.head[mention.top])
        nouns = [noun for own in said if _only_describes(tree, own) for noun in own.nouns]
        found[word] = mention._replace(nouns=(*mention.nouns, *nouns))


def _are_adjacent(tree: Tree, one: Mention, other: Mention) -> bool:
    first, second = sorted([one, other])
    return first.last < second.first and tree.form[first.last + 1 : second.first] in ([], [","])
