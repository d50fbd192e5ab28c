"""Mending the typical errors of spaCy's English pipelines. A treebank's parse is left as it is."""

from __future__ import annotations

from frameind.parsing.repairs.attachments import mend_attachments
from frameind.parsing.repairs.complements import mend_complements
from frameind.parsing.repairs.participles import mend_participles
from frameind.parsing.repairs.verbs import mend_verbs
from frameind.parsing.tree import Tree

__all__ = ["mend"]


def mend(tree: Tree) -> None:
    """Change the tree's heads, relations and parts of speech. Its tokens stay as they are."""
    if tree.is_english_spacy:
        mend_verbs(tree)
        mend_complements(tree)
        mend_attachments(tree)
        mend_participles(tree)
        tree.sort()
    elif tree.language.mend:
        tree.language.mend(tree)
        tree.sort()
