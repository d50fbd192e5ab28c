"""The English Web Treebank: its tags and trees from Universal Dependencies, and its events from PropBank."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import conllu

from frameind.corpus import Span
from frameind.errors import InputError
from frameind.training.reader.examples import Event, Example, cover, cut_words, make_phrases

_VERBAL = ("Mood", "Tense", "VerbForm", "Voice")
_FEATURES = {"VERB": _VERBAL, "AUX": _VERBAL, "NOUN": ("Number",), "PRON": ("Poss", "PronType")}
_SUBTYPES = ("pass", "poss", "prt", "relcl", "agent", "preconj")
_FUNCTION_WORDS = ("aux", "cop", "case", "mark", "fixed", "flat", "goeswith")
_NO_ARGUMENTS = ("V", "C-V", "ARGM-MOD", "ARGM-NEG", "ARGM-DIS", "ARGM-LVB", "ARGM-PRR", "ARGM-CXN")


def read_treebank(treebank: Path, propbank: Path, split: str) -> Iterator[Example]:
    """The two folders are the repositories UD_English-EWT and propbank-release."""
    listing, sources = propbank / f"docs/evaluation/ewt.{split}.txt", treebank / "not-to-release/sources"
    for key, path in ("propbank", listing), ("treebank", sources):
        if not path.exists():
            raise InputError(f"task.{key}: there is no {path}.")
    for line in listing.read_text("utf-8").split():
        name = Path(line.removesuffix(".conllu"))
        trees = sources / name.parts[0] / f"{name.name}.conllu"
        spans = propbank / f"data/google/ewt/{name}.gold_skel"
        if trees.exists() and spans.exists():
            blocks = spans.read_text("utf-8").strip().split("\n\n")
            for tree, block in zip(conllu.parse(trees.read_text("utf-8")), blocks, strict=False):
                yield _make_example(tree, [row.split()[6:] for row in block.splitlines()])


def _make_example(tree: Any, rows: Sequence[Sequence[str]]) -> Example:
    """``rows`` has each word's lemma, sense and brackets. A few sentences have other words there."""
    tokens = [token for token in tree if isinstance(token["id"], int)]
    text, spans = _spell(tree)
    words, cut = cut_words(text)
    places = [cover(cut, span) or [0] for span in spans]
    senses = [row[1] for row in rows] if len(rows) == len(tokens) else None
    for number, (token, own) in reversed(list(enumerate(zip(tokens, places, strict=True)))):
        head = places[token["head"] - 1][0] if token["head"] else own[0]
        if head != own[0] or not token["head"]:
            judged = {"verbs": _is_verb(token, tokens)}
            if senses and token["upos"] in ("NOUN", "PROPN"):
                judged["propbank"] = senses[number] != "-"
            words[own[0]] = words[own[0]]._replace(
                tag=_name_tag(token),
                head=head,
                relation=_name_relation(token),
                lemma=token["lemma"],
                is_event=judged,
            )
        for place in own[1:]:  # The treebank has one word where the reader has several.
            tag, relation = (
                (words[own[0]].tag, "flat") if words[place].form.isalnum() else ("PUNCT ", "punct")
            )
            words[place] = words[place]._replace(
                tag=tag, head=own[0], relation=relation, lemma="", is_event={"verbs": False}
            )
    events = []
    for column, number in enumerate((n for n, sense in enumerate(senses or ()) if sense != "-"), 2):
        word = words[places[number][0]]
        # PropBank gives the arguments of a light verb to its noun alone.
        is_event = word.pos == "NOUN" or (word.is_event.get("verbs") and not rows[number][1].endswith(".LV"))
        if is_event and column < len(rows[0]):
            marked = (
                (range(places[first][0], places[last][-1] + 1), label.removeprefix("C-"))
                for first, last, label in _read_brackets([row[column] for row in rows])
                if label not in _NO_ARGUMENTS and not label.startswith("R-")
            )
            events.append(Event(word.key, make_phrases(words, marked, word.key), sense=rows[number][1]))
    return Example(words, events, "propbank")


def _spell(tree: Any) -> tuple[str, list[Span]]:
    text, spans, joined, after = "", [], 0, ""
    for token in tree:
        space = "" if (token["misc"] or {}).get("SpaceAfter") == "No" else " "
        if isinstance(token["id"], int):
            spans.append((len(text), len(text) + len(token["form"])))
            text += token["form"] + (
                "" if token["id"] < joined else after if token["id"] == joined else space
            )
        elif token["id"][1] == "-":
            joined, after = token["id"][2], space
    return text, spans


def _name_tag(token: Any) -> str:
    kept = _FEATURES.get(token["upos"], ())
    features = [f"{k}={v}" for k, v in (token["feats"] or {}).items() if k in kept or v == "Neg"]
    return f"{token['upos']} {'|'.join(features)}"


def _name_relation(token: Any) -> str:
    relation, _, subtype = token["deprel"].partition(":")
    return str(token["deprel"] if subtype in _SUBTYPES else relation)


def _is_verb(token: Any, tokens: Sequence[Any]) -> bool:
    """Not "have to", "going to" or "according to"."""
    if token["upos"] != "VERB" or token["deprel"].partition(":")[0] in _FUNCTION_WORDS:
        return False
    is_auxiliary = token["lemma"] == "have" or token["form"].lower() in ("going", "gon")
    following = tokens[token["id"] : token["id"] + 1]
    return not (
        is_auxiliary and following and (following[0]["lemma"], following[0]["upos"]) == ("to", "PART")
    )


def _read_brackets(cells: Sequence[str]) -> Iterator[tuple[int, int, str]]:
    first, label = 0, ""
    for place, cell in enumerate(cells):
        if cell.startswith("("):
            first, label = place, cell[1:].partition("*")[0]
        if cell.endswith(")"):
            yield first, place, label
