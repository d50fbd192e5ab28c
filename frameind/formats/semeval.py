"""The layout of SemEval-2019 Task 2: parsed sentences, three task files, and answers to them."""

from __future__ import annotations

import logging
import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from frameind.corpus import Argument, Corpus, Predicate, Sentence, Span
from frameind.errors import InputError
from frameind.formats import conll
from frameind.formats.base import Source, reads
from frameind.formats.semeval_layout import TASK_KEYS, parse_files, sentence_file, task_files
from frameind.formats.semeval_tasks import (
    NO_LABEL,
    SEPARATOR,
    Entry,
    Phrase,
    Positions,
    entries,
    task_of,
)
from frameind.left_out import leave_out
from frameind.storage.atomic import atomically

__all__ = ["read", "read_labels", "write_answers"]

log = logging.getLogger(__name__)


@reads("path", "split", "encoding", "sentences", *TASK_KEYS.values())
def read(source: Source) -> Corpus:
    """The listed verbs, with the other sentences of their documents as context."""
    flaws: Counter[str] = Counter()
    listed: dict[str, dict[Positions, dict[str, Entry]]] = {}
    for task, path in task_files(source).items():
        if not (lines := list(entries(path, source.encoding))):
            log.warning("%s is empty, so the answer to task %s will be empty too.", path, task)
        for entry in lines:
            listed.setdefault(entry.sentence, {}).setdefault(entry.verb.positions, {})[task] = entry
    documents = set(map(_document, listed))
    sentences, parses = [], sentence_file(source)
    for name, block in _named_blocks(parses, source.encoding):
        if _document(name) in documents:
            text, tokens = block.parse(flaws)
            sentence = Sentence(text, name, _document(name), tokens=tokens)
            verbs = sorted(listed.pop(name, {}).items())
            sentences.append(replace(sentence, predicates=tuple(_predicate(sentence, v) for _, v in verbs)))
    for missing in (
        entry for verbs in listed.values() for tasks in verbs.values() for entry in tasks.values()
    ):
        raise InputError(f"{missing.where}: sentence {missing.sentence} is not in {parses}.")
    return Corpus(sentences, "en", flaws)


def _named_blocks(parses: Path, encoding: str | None) -> Iterator[tuple[str, conll.Block]]:
    """A sentence that several files have is taken from the first."""
    origins: dict[str, Path] = {}
    for path in parse_files(parses):
        for block in conll.blocks(path, encoding, columns=8):
            name = next((line for line in block.comments if re.fullmatch(r"#\S+", line)), None)
            if name is None:
                raise block.error(0, "the sentence has no line with its id, such as #20004002, before it")
            if origins.setdefault(name, path) == path:
                yield name, block
            else:
                leave_out(path, f"line {block.lines[0]}", "a parse of a sentence that another file has")


def _document(sentence_id: str) -> str:
    return sentence_id[1:-3]


def _predicate(sentence: Sentence, tasks: Mapping[str, Entry]) -> Predicate:
    """One verb, from its line in each task file."""
    frame = tasks["1"].verb.label if "1" in tasks else None
    listed: dict[tuple[Positions, int], dict[str, Phrase]] = {}
    for task, entry in tasks.items():
        for key, phrase in entry.arguments.items():
            listed.setdefault(key, {})[task] = phrase
    arguments = []
    for phrases in listed.values():
        slot = phrases["2.1"].label if "2.1" in phrases else None
        role = phrases["2.2"].label if "2.2" in phrases else None
        # A slot counts only within its frame, so it takes along one that task 1 does not give.
        if slot and (owner := tasks["2.1"].verb.label) not in (frame, None):
            slot = f"{owner}.{slot}"
        spans, head, extra = _place(sentence, phrases, tasks)
        arguments.append(Argument(spans, head, slot, role, extra))
    verbs = {task: entry.verb for task, entry in tasks.items()}
    spans, head, extra = _place(sentence, verbs, tasks)
    lemma = next(iter(verbs.values())).words.replace("_", " ")
    return Predicate(spans, lemma, head, frame, tuple(arguments), extra=extra)


def _place(
    sentence: Sentence, phrases: Mapping[str, Phrase], tasks: Mapping[str, Entry]
) -> tuple[tuple[Span, ...], int | None, dict[str, Any]]:
    """A phrase's spans and head, and what the answer files must repeat."""
    task, phrase = next(iter(phrases.items()))
    tokens = sentence.tokens or ()
    if not all(0 < position <= len(tokens) for position in phrase.positions):
        raise InputError(
            f"{tasks[task].where}: {phrase.words!r} is outside its sentence of {len(tokens)} words."
        )
    spans = tuple(tokens[position - 1].span for position in sorted(set(phrase.positions)))
    note = {"words": phrase.words, "positions": "_".join(map(str, phrase.positions)), "tasks": list(phrases)}
    head = phrase.positions[0] - 1 if len(spans) == 1 else sentence.head_of(Argument(spans))
    return spans, head, {"semeval": note}


def read_labels(path: Path | str, encoding: str | None = None) -> tuple[str, dict[Hashable, Any]]:
    """A task file's kind ("frames", "slots" or "roles") and its labels, with None for ``unkn``.

    A key is the sentence id and the verb's positions, then the argument's. A slot is a (frame, slot) pair.
    """
    lines = list(entries(Source(path=path).location(), encoding))
    task = task_of(lines)
    if task == "1":
        return "frames", {(entry.sentence, entry.verb.positions): entry.verb.label for entry in lines}
    labels: dict[Hashable, Any] = {}
    for entry in lines:
        for (positions, repeat), (_, _, label) in entry.arguments.items():
            key = entry.sentence, entry.verb.positions, positions, *([repeat] if repeat else [])
            labels[key] = (entry.verb.label, label) if label and task == "2.1" else label
    return "slots" if task == "2.1" else "roles", labels


def write_answers(corpus: Corpus, folder: Path) -> bool:
    """Write the three answer files, and return True, if the corpus came from SemEval's layout."""
    uses = [(use.sentence.id, use.predicate) for use in corpus.uses if _note(use.predicate)]
    if not uses:
        return False
    frames = _plain_names(predicate.frame for _, predicate in uses)
    slots = _plain_names(argument.slot for _, predicate in uses for argument in predicate.arguments)
    roles = _plain_names(argument.role for _, predicate in uses for argument in predicate.arguments)
    folder.mkdir(parents=True, exist_ok=True)
    for task in TASK_KEYS:
        with (
            atomically(folder / f"task-{task}.txt") as draft,
            draft.open("w", encoding="utf-8", newline="\n") as file,
        ):
            for sentence_id, predicate in uses:
                if not (verb := _note(predicate, task)):
                    continue
                frame = "na" if task == "2.2" else frames[predicate.frame]
                arguments = (
                    SEPARATOR.join(
                        (note["words"], note["positions"], roles[a.role] if task == "2.2" else slots[a.slot])
                    )
                    for a in predicate.arguments
                    if (note := _note(a, task))
                )
                print(sentence_id, verb["positions"], f"{verb['words']}.{frame}", *arguments, file=file)
    return True


def _note(phrase: Predicate | Argument, task: str | None = None) -> Mapping[str, Any] | None:
    note = (phrase.extra or {}).get("semeval")
    if not (isinstance(note, Mapping) and note.keys() >= {"words", "positions", "tasks"}):
        return None
    return note if task is None or task in note["tasks"] else None


def _plain_names(labels: Iterable[str | None]) -> dict[str | None, str]:
    """A name of ASCII letters, digits and underscores for each label, distinct even when case is ignored."""
    names, taken = {}, set(NO_LABEL)
    for number, label in enumerate(dict.fromkeys(labels)):
        name = re.sub(r"\W", "_", label or "none", flags=re.ASCII)
        while name.lower() in taken:
            name += f"_{number}"
        taken.add(name.lower())
        names[label] = name
    return names
