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
from frameind.evaluation.alignment import align_answer
from frameind.evaluation.metrics import score
from frameind.evaluation.scores import Scores, evaluate
from frameind.evaluation.spans import SpanScores, score_spans
from frameind.formats import Source, files, jsonl, semeval, semeval_tasks

Key = tuple[Any, ...]
_CHOICES = {"measure": ("auto", "clusters", "spans"), "frames": ("gold", "all")}


def main(arguments: Sequence[str]) -> None:
    options = options_of(arguments, ["gold", "answer", *_CHOICES])
    for key, choices in _CHOICES.items():
        if options.setdefault(key, choices[0]) not in choices:
            raise InputError(f"{key}= must be one of {', '.join(choices)}, not {options[key]!r}.")
    gold, answer = _file(options, "gold"), _file(options, "answer")
    try:
        scores = _score(gold, answer, options["measure"], options["frames"])
    except files.EncodingError as error:
        raise InputError(f"{error.place}: not UTF-8 text. Save it as UTF-8.") from None
    print(json.dumps(scores, indent=2))


def _score(gold: Path, answer: Path, measure: str, frames: str) -> Scores | SpanScores:
    kinds = _kind(gold), _kind(answer)
    if kinds[0] != kinds[1]:
        raise InputError(f"{gold} is {kinds[0]} and {answer} is {kinds[1]}. Both need the same format.")
    if kinds[0] == "JSON Lines":
        return _score_records(_Records(gold), _Records(answer), measure, frames)
    if measure == "spans":
        raise InputError(f"{gold} is {kinds[0]}, and measure=spans needs JSON Lines.")
    return _score_task(gold, answer)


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
        self.path, self._source = path, Source(path=path)
        self.corpus: Corpus = jsonl.read(self._source)
        self.ids = {use.sentence.id for use in self.corpus.uses}

    def keys(self, with_ids: bool) -> tuple[list[Key], list[Key]]:
        uses = _counted(
            [(s.id if with_ids else None, s.text, *sorted(p.spans)) for _, s, p in self.corpus.uses]
        )
        return uses, _counted([(uses[f.owner], *sorted(f.argument.spans)) for f in self.corpus.fillers])

    def list_lines(self) -> list[jsonl.Place]:
        """Of each sentence. A line without text gives none."""
        lines = jsonl.lines(self._source)
        return [line[0] for line in lines if jsonl.assemble([line], self._source).sentences]

    def places(self, uses: list[Key], fillers: list[Key]) -> dict[Key, str]:
        where = self.list_lines()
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


def _score_records(wanted: _Records, given: _Records, measure: str, frames: str) -> Scores | SpanScores:
    gold, answer = wanted.path, given.path
    # Ids tell equal sentences apart, if the answer has kept them.
    with_ids = wanted.ids == given.ids
    (uses, fillers), (given_uses, given_fillers) = wanted.keys(with_ids), given.keys(with_ids)
    if all(use.predicate.induced for use in wanted.corpus.uses):
        raise InputError(f'{gold}: no event to score against. Those marked "induced" are not gold.')
    has_labels = any(map(any, wanted.corpus.gold()))
    can_cluster = has_labels and {*uses, *fillers} == {*given_uses, *given_fillers}
    if measure == "spans" or (measure == "auto" and not can_cluster):
        return _score_spans(wanted, given, frames)
    if not has_labels:
        raise InputError(f"{gold}: no gold label to score against.")
    _check_same(gold, wanted.places(uses, fillers), answer, given.places(given_uses, given_fillers))
    predicates = dict(zip(given_uses, (use.predicate for use in given.corpus.uses), strict=True))
    arguments = dict(zip(given_fillers, (filler.argument for filler in given.corpus.fillers), strict=True))
    labels = Labels(
        [predicates[key].frame for key in uses],
        [arguments[key].slot for key in fillers],
        [arguments[key].role for key in fillers],
    )
    return evaluate(wanted.corpus, labels)


def _score_spans(wanted: _Records, given: _Records, frames: str) -> SpanScores:
    """Only gold lines with ``predicates`` are scored. Those that the answer lacks count as missed."""
    sentences = wanted.corpus.sentences
    aligned = align_answer(sentences, given.corpus.sentences)
    scored = [n for n, sentence in enumerate(sentences) if sentence.predicates is not None]
    lacking = [n for n in scored if aligned[n] is None]
    if len(lacking) == len(scored):
        raise InputError(f"{given.path} has none of the texts of {wanted.path}.")
    if lacking:
        first = wanted.list_lines()[lacking[0]]
        share = f"{len(lacking)} of the {len(scored)} gold texts, whose events count as missed"
        print(f"warning: {given.path} lacks {share}. The first is {first}.", file=sys.stderr)
    gold = [
        sentences[n].having(tuple(p for p in sentences[n].predicates or () if not p.induced)) for n in scored
    ]
    answer = [aligned[n] or sentences[n].having(()) for n in scored]
    return score_spans(
        gold, answer, set(filter(None, wanted.corpus.gold().frames)) if frames == "gold" else None
    )


def _check_same(gold: Path, wanted: Mapping[Key, str], answer: Path, given: Mapping[Key, str]) -> None:
    """The official scorer would score the intersection, which rewards leaving out what is hard."""
    missing = [f"{place} is not in {answer}" for key, place in wanted.items() if key not in given]
    extra = [f"{place} is not in {gold}" for key, place in given.items() if key not in wanted]
    if missing or extra:
        raise InputError(
            f"{(missing or extra)[0]}.\nBoth files must list the same verbs and arguments at the same "
            f"positions; the answer lacks {len(missing)} and adds {len(extra)}."
        )
