"""The words of a name, and which of a document's names are the same."""

from __future__ import annotations

import re
from collections import defaultdict

from frameind.parsing.tree import Tree

IN_A_NAME = ("compound", "flat")
_NUMBER = re.compile(r" ?(?:# ?|no\. ?|number )\d+\b(?:(?:,|,? and)? #\d+)*", re.IGNORECASE)
_CODE = re.compile(r"\d\d?|[A-HJ-Z]")


def find_number(tree: Tree, word: int) -> int:
    """The last word of a name such as "Driver #2" or "Patient B", or else the word itself."""
    text, tokens, after = tree.sentence.text, tree.tokens, word + 1
    if match := _NUMBER.match(text, tokens[word].end):
        return max(w for w in range(word, len(tokens)) if tokens[w].start < match.end())
    if after == len(tokens) or is_lower(tree, word) or not _CODE.fullmatch(text, *tokens[after].span):
        return word
    is_initial = any(part > after for own in (word, after) for part in tree.below(own, "flat"))
    is_attached = tree.head[after] == word or tree.pos[after] in ("NOUN", "PROPN")
    return after if is_attached and not is_initial else word


def is_lower(tree: Tree, word: int) -> bool:
    return tree.sentence.text[tree.tokens[word].start].islower()


def is_title(tree: Tree, word: int) -> bool:
    """As "Mrs." is in "Mrs. Berg", and "spokesman" in "spokesman Tom Hill"."""
    head = tree.head[word]
    if head is None or head < word or tree.pos[head] != "PROPN" or tree.below(word, "case"):
        return False
    return tree.relation[word] == "nmod" and tree.label[word] != "nmod:poss"


def outline_name(tree: Tree, word: int) -> tuple[int, int, list[int]]:
    """Its first and last word, and its titles. A title in lower case lies outside."""
    titles = [child for child in tree.children[word] if is_title(tree, child)]
    parts = {w for part in (*titles, *tree.below(word, *IN_A_NAME)) for w in tree.subtree(part)}
    first = last = word
    while first - 1 in parts and not is_lower(tree, first - 1) and tree.relation[first - 1] != "det":
        first -= 1
    while last + 1 in parts and tree.form[last + 1] != ",":
        last += 1
    return first, last, titles


class Names:
    """Gives one key to "Anna Berg", "Mrs. Berg" and "Anna", and others to "Mr. Berg" and "Tom Berg"."""

    def __init__(self) -> None:
        self._bearers = defaultdict[str, list[tuple[str, set[str], set[str]]]](list)

    def identify(self, words: list[str], titles: set[str]) -> str:
        """The names come in reading order, and a short one goes with the latest that fits it."""
        own = set(words)
        for bearer in (b for word in (words[-1], words[0]) for b in reversed(self._bearers[word][-20:])):
            _, known, known_titles = bearer
            if (own <= known or known <= own) and (titles <= known_titles or not known_titles):
                known |= own
                known_titles |= titles
                break
        else:
            bearer = " ".join([*sorted(titles), *words]), own, titles
        for word in own:
            self._bearers[word].append(bearer)
        return bearer[0]
