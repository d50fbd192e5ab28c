"""What the parse around a noun shows of its sense."""

from __future__ import annotations

from frameind.parsing.nouns.model import Noun
from frameind.parsing.tree import Tree


def list_cues(tree: Tree, word: int, lemma: str, noun: Noun) -> list[str]:
    """The cues alone, then each with what else the noun may name, and with the noun itself."""
    general, of_words = list_general_cues(tree, word, lemma), list_word_cues(tree, word)
    kind = f"{noun.rival}{'-ing' * lemma.endswith('ing')}"
    return [
        *general,
        *of_words,
        *(f"{kind}: {cue}" for cue in general),
        *(f"={lemma}: {cue}" for cue in (*general, *of_words)),
    ]


def list_general_cues(tree: Tree, word: int, lemma: str) -> list[str]:
    """Its number, its determiner, the kinds of phrases under it, and its own relation or preposition."""
    cues = ["singular" if tree.form[word] == lemma else "plural"]
    for child in tree.children[word]:
        relation = tree.relation[child]
        if tree.label[child] == "nmod:poss":
            cues.append("possessed")
        elif relation == "nmod":
            cues.append(f"with {tree.marker(child)}")
        elif relation == "det":
            cues.append(f"det {tree.form[child]}")
        elif relation in ("compound", "amod", "nummod", "acl"):
            cues.append(f"with {relation}")
    if not tree.below(word, "det", "nmod:poss", "nummod"):
        cues.append(f"bare {cues[0]}")
    first = find_first_conjunct(tree, word)
    cues.append(f"under {marker}" if (marker := tree.marker(first)) else f"as {tree.relation[first]}")
    return list(dict.fromkeys(cues))


def list_word_cues(tree: Tree, word: int) -> list[str]:
    """The words that modify it, that it is joined to, and that it depends on."""
    cues = [f"after {tree.lemma[child]}" for child in tree.below(word, "compound", "amod")]
    if (first := find_first_conjunct(tree, word)) != word:
        cues.append(f"beside {tree.lemma[first]}")
    if (head := tree.head[first]) is not None:
        cues.append(f"{tree.marker(first) or tree.label[first]} of {tree.lemma[head]}")
    return cues


def find_first_conjunct(tree: Tree, word: int) -> int:
    """Of nouns that are joined by "and", the first has the preposition and the relation of them all."""
    for _ in range(20):  # A longer list says nothing of its first member.
        if tree.relation[word] != "conj" or (head := tree.head[word]) is None:
            break
        word = head
    return word
