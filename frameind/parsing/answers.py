"""The fields of a form, such as "Injuries: none". Their trees vary, so they are found by their words."""

from __future__ import annotations

from frameind.parsing.tree import Tree

_SEPARATORS = (":", "=", "?", "-", "–", "—", "--")
_STOPS = (",", ";", ".", "|", "(", ")", *_SEPARATORS)
_LONGEST = 8


def find_answers(tree: Tree) -> dict[int, str]:
    """For the head word of each label, its answer, if that is one of the language's set answers."""
    words, answers, start = tree.language.negation, {}, 0
    known = words.negative_answers | words.open_answers | words.positive_answers
    for place, form in enumerate(tree.form):
        if form not in _SEPARATORS or place < start or _is_hyphen(tree, place):
            continue
        for end in range(min(place + 5, len(tree.form)), place + 1, -1):
            answer = " ".join(tree.form[place + 1 : end]).replace(" / ", "/")
            if answer in known and _ends_answer(tree, end):
                if (head := _find_label(tree, start, place)) is not None:
                    answers[head] = answer
                start = end
                break
    return answers


def _is_hyphen(tree: Tree, word: int) -> bool:
    return tree.form[word] == "-" and not _get_gap(tree, word)


def _get_gap(tree: Tree, word: int) -> str:
    return tree.sentence.text[tree.tokens[word - 1].end : tree.tokens[word].start] if word else ""


def _is_boundary(tree: Tree, word: int) -> bool:
    return tree.form[word] in _STOPS and not _is_hyphen(tree, word)


def _ends_answer(tree: Tree, word: int) -> bool:
    """Whether this word is no part of the answer before it, as "one" is in "Fire: no one was hurt"."""
    if word == len(tree.form) or "\n" in _get_gap(tree, word):
        return True
    if tree.form[word] in (":", ".") and "".join(tree.form[word + 1 : word + 2])[:1].isdigit():  # "No. 5"
        return False
    opens_label = tree.sentence.text[tree.tokens[word].start].isupper() and ":" in tree.form[word : word + 3]
    return opens_label or _is_boundary(tree, word)


def _find_label(tree: Tree, earliest: int, end: int) -> int | None:
    """The head of the words before ``end``. A statement is no label: "The board voted: no"."""
    start = end
    while start > earliest and not _is_boundary(tree, start - 1):
        start -= 1
        if "\n" in _get_gap(tree, start):
            break
    label = [word for word in range(start, end) if tree.pos[word] != "PUNCT"]
    if not 0 < len(label) <= _LONGEST:
        return None
    head = [word for word in label if tree.head[word] not in label][-1]
    is_statement = tree.pos[label[0]] in ("DET", "PRON", "PROPN") and not tree.form[label[0]].startswith(
        "any"
    )
    if tree.pos[head] == "VERB" and is_statement and tree.form[end] != "?":
        return None
    return head
