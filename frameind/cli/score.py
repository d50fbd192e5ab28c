"""``frameind score``."""

import json
import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from frameind.cli.options import options_of
from frameind.corpus import Corpus, Labels
from frameind.errors import InputError
from frameind.evaluation.metrics import score
from frameind.evaluation.scores import Scores, evaluate
from frameind.formats import Source, files, jsonl, semeval, semeval_tasks

Key = tuple[Any, ...]


def main(arguments: Sequence[str]) -> None:
    options = options_of(arguments, ["gold", "answer"])
    gold, answer = _file(options, "gold"), _file(options, "answer")
    try:
        scores = _score(gold, answer)
    except files.EncodingError as error:
        raise InputError(f"{error.place}: not UTF-8 text. Save it as UTF-8.") from None
    print(json.dumps(scores, indent=2))


def _score(gold: Path, answer: Path) -> Scores:
    kinds = _kind(gold), _kind(answer)
    if kinds[0] != kinds[1]:
        raise InputError(f"{gold} is {kinds[0]} and {answer} is {kinds[1]}. Both need the same format.")
    return _score_records(gold, answer) if kinds[0] == "JSON Lines" else _score_task(gold, answer)


def _file(options: Mapping[str, str], key: str) -> Path:
    if not options.get(key):
        raise InputError(f"{key}= is missing. Write: frameind score gold=FILE answer=FILE")
    path = files.expanded(options[key])
    if not path.is_file():
        raise InputError(f"{path}: {'a folder, not a file' if path.is_dir() else 'no such file'} ({key}=).")
    return path


def _kind(path: Path) -> str:
    number, line = next(((n, s) for n, s in files.numbered_lines(path, None) if s.strip()), (0, ""))
    if not line:
        raise InputError(f"{path}: the file is empty.")
    if line.lstrip()[0] not in "{#":
        raise InputError(f"{path}, line {number}: neither JSON Lines nor a line of a SemEval task file.")
    return "JSON Lines" if line.lstrip()[0] == "{" else "a SemEval task file"


def _score_task(gold: Path, answer: Path) -> Scores:
    (task, wanted), (answered, given) = semeval.read_labels(gold), semeval.read_labels(answer)
    if task != answered:
        raise InputError(f"{gold} has {task}, but {answer} has {answered}. Give the same task's answer.")
    _check_same(gold, _task_places(gold), answer, _task_places(answer))
    if not (scored := [key for key, label in wanted.items() if label is not None]):
        raise InputError(f"{gold}: every label is unkn, so there is nothing to score against.")
    if unlabelled := sum(given[key] is None for key in scored):
        share = f"{unlabelled} of the {len(scored)} scored items"
        print(
            f"warning: {answer}: {share} are labelled unkn or na, and count as one cluster.", file=sys.stderr
        )
    return {task: score([wanted[key] for key in scored], [given[key] for key in scored])}


def _task_places(path: Path) -> dict[Key, str]:
    places: dict[Key, str] = {}
    for where, sentence, verb, arguments, _ in semeval_tasks.entries(path, None):
        places[sentence, verb.positions] = f"{where}: the verb {verb.words!r}"
        for key, argument in arguments.items():
            places[sentence, verb.positions, key] = f"{where}: the argument {argument.words!r}"
    return places


class _Records:
    """A file's verbs and arguments, under keys that do not depend on their order."""

    def __init__(self, path: Path) -> None:
        self._source = Source(path=path)
        self.corpus: Corpus = jsonl.read(self._source)
        self.ids = {use.sentence.id for use in self.corpus.uses}

    def keys(self, with_ids: bool) -> tuple[list[Key], list[Key]]:
        uses = _counted(
            [(s.id if with_ids else None, s.text, *sorted(p.spans)) for _, s, p in self.corpus.uses]
        )
        return uses, _counted([(uses[f.owner], *sorted(f.argument.spans)) for f in self.corpus.fillers])

    def places(self, uses: list[Key], fillers: list[Key]) -> dict[Key, str]:
        lines = jsonl.lines(self._source)  # One without text gives no sentence.
        where = [line[0] for line in lines if jsonl.assemble([line], self._source).sentences]
        phrases = [(use, "verb", use.predicate.spans) for use in self.corpus.uses]
        phrases += [(filler.use, "argument", filler.argument.spans) for filler in self.corpus.fillers]
        return {
            key: f"{where[use.position]}: the {kind} {use.sentence.words(spans)[:40]!r}"
            for key, (use, kind, spans) in zip(uses + fillers, phrases, strict=True)
        }


def _counted(keys: list[Key]) -> list[Key]:
    """A phrase may be listed twice, and then the first is paired with the first."""
    seen: Counter[Key] = Counter()
    counted = []
    for key in keys:
        counted.append((*key, seen[key]))
        seen[key] += 1
    return counted


def _score_records(gold: Path, answer: Path) -> Scores:
    wanted, given = _Records(gold), _Records(answer)
    # Ids tell equal sentences apart, if the answer has kept them.
    with_ids = wanted.ids == given.ids
    (uses, fillers), (given_uses, given_fillers) = wanted.keys(with_ids), given.keys(with_ids)
    if not any(map(any, wanted.corpus.gold())):
        raise InputError(f'{gold}: no gold label to score against. Those marked "induced" are not gold.')
    _check_same(gold, wanted.places(uses, fillers), answer, given.places(given_uses, given_fillers))
    predicates = dict(zip(given_uses, (use.predicate for use in given.corpus.uses), strict=True))
    arguments = dict(zip(given_fillers, (filler.argument for filler in given.corpus.fillers), strict=True))
    labels = Labels(
        [predicates[key].frame for key in uses],
        [arguments[key].slot for key in fillers],
        [arguments[key].role for key in fillers],
    )
    return evaluate(wanted.corpus, labels)


def _check_same(gold: Path, wanted: Mapping[Key, str], answer: Path, given: Mapping[Key, str]) -> None:
    """The official scorer would score the intersection, which rewards leaving out what is hard."""
    missing = [f"{place} is not in {answer}" for key, place in wanted.items() if key not in given]
    extra = [f"{place} is not in {gold}" for key, place in given.items() if key not in wanted]
    if missing or extra:
        raise InputError(
            f"{(missing or extra)[0]}.\nBoth files must list the same verbs and arguments at the same "
            f"positions; the answer lacks {len(missing)} and adds {len(extra)}."
        )
