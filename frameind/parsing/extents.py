"""Where an argument's phrase starts and ends."""

from __future__ import annotations

from itertools import groupby

from frameind.corpus import Span
from frameind.parsing.circumstances import find_circumstance
from frameind.parsing.spans import find_spans
from frameind.parsing.subjects import SUBJECTS
from frameind.parsing.tree import Tree

_OPENING, _CLOSING = '([{“‘«"', ')]}”’»"'


def find_extent(tree: Tree, head: int, verb: int) -> tuple[Span, ...]:
    """The phrase under a head, without the verb's own clause, as runs of neighbouring words."""
    path = [verb, *tree.above(verb)]
    if head in path:
        # A noun that the verb modifies: its preposition, copula and so on belong to another clause.
        words = set(tree.subtree(head, without=path[path.index(head) - 1]))
        outer = ("case", "mark", "cc", "cop", "aux", "advcl", "parataxis", "conj", "obl", "expl", *SUBJECTS)
        for child in tree.below(head, *outer, *(("advmod",) if tree.below(head, "cop") else ())):
            words.difference_update(tree.subtree(child))
    else:
        words = set(tree.subtree(head))
        borrowed = tree.head[head] != verb and tree.relation[head] in ("obl", "nmod", "conj")
        if borrowed and find_circumstance(tree, head) != "time":
            words.difference_update(tree.below(head, "case", "cc"))
    if tree.pos[head] in ("NOUN", "PROPN", "PRON", "NUM") and not tree.below(head, "cop"):
        _cut_comments(tree, head, words)
    runs = groupby(enumerate(sorted(words)), key=lambda pair: pair[1] - pair[0])
    trimmed = (trim_marks(tree, [word for _, word in run]) for _, run in runs)
    return tuple(span for run in trimmed for span in find_spans(tree.sentence, run))


def _cut_comments(tree: Tree, head: int, words: set[int]) -> None:
    """A clause after a comma tells more, and does not say which: "to the hospital, where he died"."""
    for word in sorted(words):
        if word > head and tree.relation[word] == "acl" and word in words:
            clause = tree.subtree(word)
            start = min(w for w in clause if w == word or tree.pos[w] != "PUNCT")
            if start > head and tree.form[start - 1] == ",":
                words.difference_update(clause)


def trim_marks(tree: Tree, run: list[int]) -> list[int]:
    """Drop punctuation from the ends, but not a bracket whose partner stays."""
    inner = [place for place, word in enumerate(run) if tree.pos[word] not in ("PUNCT", "SPACE")]
    if not inner:
        return []
    first, last = inner[0], inner[-1]
    forms = [tree.form[word] for word in run]
    kept = forms[first : last + 1]
    for opening, closing in zip(_OPENING, _CLOSING, strict=True):
        unclosed = kept.count(opening) - kept.count(closing)
        odd = opening == closing and kept.count(opening) % 2
        if (unclosed > 0 or odd) and forms[last + 1 : last + 2] == [closing]:
            last += 1
        elif (unclosed < 0 or odd) and first and forms[first - 1] == opening:
            first -= 1
    return run[first : last + 1]
