"""A noun with a number, such as "Employee #1", which the parser often cuts in two."""

from __future__ import annotations

from frameind.parsing.tree import Tree

_SIGNS = ("#", "no.", "№")
_INNER = ("compound", "nmod", "nummod", "quantmod", "appos", "dep", "punct")


def join_labels(tree: Tree) -> None:
    forms = tree.form
    for noun in range(len(forms) - 2):
        if forms[noun + 1] in _SIGNS:
            number = noun + 2
        elif forms[noun + 1] == "no" and forms[noun + 2] == ".":
            number = noun + 3
        else:
            continue
        if tree.pos[noun] in ("NOUN", "PROPN") and "".join(forms[number : number + 1])[:1].isdigit():
            _join(tree, noun, number)


def _join(tree: Tree, noun: int, number: int) -> None:
    """The noun takes the place of the label's word that has a role in the clause."""
    label = range(noun, number + 1)
    tops = [word for word in label if not any(above in label for above in tree.above(word))]
    top = next((word for word in tops if tree.relation[word] not in _INNER), tops[0])
    tree.attach(noun, tree.head[top], tree.label[top])
    for word in label[1:]:
        tree.attach(word, noun, "nummod")
    for word in label[1:]:
        for child in list(tree.children[word]):
            tree.attach(child, noun, tree.label[child])
