"""The English reader's scores, as tables for benchmarks/results.py.

python -m benchmarks.reader CORPORA WORK dev    prints them for the dev splits
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.work import Work
from frameind import parsing
from frameind.corpus import Argument, Corpus, Predicate, Sentence, Span
from frameind.encoders import Extractor
from frameind.evaluation.spans import score_spans
from frameind.formats import Source
from frameind.induction.known.elements import name_elements
from frameind.induction.known.model import shipped_model
from frameind.induction.known.pipeline import KnownPipeline
from frameind.induction.known.vectors import read_unit_vectors, request_predicates
from frameind.induction.roles.slots import WithinFrames
from frameind.parsing.reader.model import open_reader
from frameind.parsing.reader.passes import Stretch, read_stretches
from frameind.parsing.reader.readings import Reading
from frameind.parsing.reader.words import find_words
from frameind.training.reader.examples import cover
from frameind.training.reader.treebank import read_treebank

Rows = Iterator[Sequence[object]]
HEAD = ["what is found", "given", "precision", "recall", "F1"]
RELATIVE_PRONOUNS = ("who", "whom", "which", "that", "where", "when")


def framenet(work: Work, split: str = "test") -> Rows:
    """FrameNet leaves many verbs unmarked, so what is found for those is not counted."""
    corpus, model = work.corpus("standard", split), shipped_model("en")
    gold = [_drop_relatives(sentence) for sentence in corpus.sentences if sentence.predicates]
    extractor = Extractor(model, work.folder / "cache")
    yield HEAD

    texts = [sentence.text for sentence in corpus.sentences]
    read = parsing.from_records(texts, Source(), work.folder / "cache", extractor=extractor)
    read = Corpus([replace(s, doc=corpus.sentences[int(s.doc)].doc, id=s.doc) for s in read.sentences])
    found: dict[str, list[Predicate]] = {sentence.id: [] for sentence in corpus.sentences}
    for _, sentence, p in read.labelled(KnownPipeline(slots=WithinFrames())(read, extractor).labels).uses:
        arguments = tuple(replace(a, spans=_shift(a.spans, sentence.offset)) for a in p.arguments)
        found[corpus.sentences[int(sentence.id)].id].append(
            replace(p, spans=_shift(p.spans, sentence.offset), arguments=arguments)
        )
    answer = [_drop_relatives(s.having(tuple(p for p in found[s.id] if _is_marked(p, s)))) for s in gold]
    scores = score_spans(gold, answer)
    yield _row("verbs", "the text", scores["events"]["lenient_unlabelled"])
    yield _row("verbs, with their frames", "the text", scores["events"]["lenient"])
    yield _row("**arguments, with frame and element**", "the text", scores["arguments"]["exact"])

    frames = KnownPipeline()(corpus, extractor).labels.frames
    right = 100 * np.mean(list(map(str.__eq__, corpus.gold().frames, frames)))
    yield _row("**frames**", "the verb", dict.fromkeys(("precision", "recall", "f1"), right))

    blind = Corpus(parsing.analyse_sentences(_find_arguments(gold, extractor)[0], "en"))
    vectors = read_unit_vectors(request_predicates(blind), extractor)
    slots = name_elements(blind, vectors, blind.gold().frames, model, extractor).names
    answer = list(map(_drop_relatives, blind.labelled(blind.gold()._replace(slots=slots)).sentences))
    scores = score_spans(gold, answer)["arguments"]
    yield _row("arguments", "the verb", scores["exact_unlabelled"])
    yield _row("**arguments, with their elements**", "the verb and frame", scores["exact"])


def treebank(work: Work, split: str = "test") -> Rows:
    examples = list(read_treebank(work.corpora / "UD_English-EWT", work.corpora / "propbank-release", split))
    gold = []
    for example in examples:
        text, spans = example.spell()
        predicates = (
            Predicate(
                (spans[event.word],),
                arguments=tuple(
                    Argument(((spans[p.words[0]][0], spans[p.words[-1]][1]),)) for p in event.phrases
                ),
                pos=example.words[event.word].pos,
            )
            for event in example.events
        )
        gold.append(Sentence(text, predicates=tuple(predicates)))
    answer, readings = _find_arguments(gold, Extractor(open_reader(), None))
    yield HEAD
    for pos, name in ("VERB", "verbs"), ("NOUN", "nouns"):
        sides = (
            [s.having(tuple(p for p in s.predicates if p.pos == pos)) for s in side]
            for side in (gold, answer)
        )
        yield _row(
            f"**arguments of {name}**", "the event", score_spans(*sides)["arguments"]["exact_unlabelled"]
        )
    words = [
        (word.pos == tag.split()[0], word.head == head, (word.head, word.relation) == (head, relation))
        for example, reading in zip(examples, readings, strict=True)
        for word, tag, head, relation in zip(example.words, *reading[:3], strict=True)
    ]
    for name, right in zip(
        ("tags", "heads", "heads with relations"), 100 * np.mean(words, axis=0), strict=True
    ):
        yield _row(name, "the sentence", dict.fromkeys(("precision", "recall", "f1"), right))


def nouns(work: Work, split: str = "test") -> Rows:
    """A noun that is found is right if it is a trigger, whichever part of speech the corpus gives that."""
    yield HEAD
    for name in "MAVEN", "CG":
        path = work.corpora / "events" / f"{name.lower()}.{split}.jsonl"
        records = [json.loads(line) for line in path.read_bytes().splitlines()]
        gold = {
            (n, p["spans"][0][1]): p["pos"] for n, record in enumerate(records) for p in record["predicates"]
        }
        read = parsing.from_records([record["text"] for record in records], Source(), work.folder / "cache")
        found = {(int(s.doc), s.offset + p.spans[0][1]) for _, s, p in read.uses if p.pos == "NOUN"}
        precision = 100 * np.mean([place in gold for place in found])
        recall = 100 * np.mean([place in found for place, pos in gold.items() if pos == "NOUN"])
        scores = {
            "precision": precision,
            "recall": recall,
            "f1": 2 * precision * recall / (precision + recall),
        }
        yield _row(f"event nouns of {name}", "the text", scores)


def _find_arguments(gold: Sequence[Sentence], extractor: Extractor) -> tuple[list[Sentence], list[Reading]]:
    """The sentences with the reader's arguments for their own events."""
    cut = [tuple(find_words(sentence.text)) for sentence in gold]
    stretches = [
        Stretch(sentence.text, words, tuple(cover(words, min(p.spans))[0] for p in sentence.predicates))
        for sentence, words in zip(gold, cut, strict=True)
    ]
    passes, answer = read_stretches(stretches, open_reader(), extractor), []
    for sentence, stretch in zip(gold, stretches, strict=True):
        phrases = {event.word: event.arguments for event in passes[stretch].reading.events}
        predicates = (
            replace(
                p,
                arguments=tuple(
                    Argument(((stretch.words[a][0], stretch.words[b][1]),)) for a, b in phrases[word]
                ),
            )
            for p, word in zip(sentence.predicates, stretch.events, strict=True)
        )
        answer.append(sentence.having(tuple(predicates)))
    return answer, [passes[stretch].reading for stretch in stretches]


def _drop_relatives(sentence: Sentence) -> Sentence:
    def is_kept(argument: Argument, predicate: Predicate) -> bool:
        return argument.spans > predicate.spans or sentence.words(argument.spans) not in RELATIVE_PRONOUNS

    kept = (replace(p, arguments=tuple(a for a in p.arguments if is_kept(a, p))) for p in sentence.predicates)
    return sentence.having(tuple(kept))


def _is_marked(predicate: Predicate, gold: Sentence) -> bool:
    return any(start <= predicate.spans[0][0] < end for p in gold.predicates for start, end in p.spans)


def _shift(spans: Sequence[Span], offset: int) -> tuple[Span, ...]:
    return tuple((start + offset, end + offset) for start, end in spans)


def _row(found: str, given: str, scores: dict[str, float]) -> list[str]:
    return [found, given, *(f"{scores[key]:.1f}" for key in ("precision", "recall", "f1"))]


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name in "corpora", "work":
        options.add_argument(name, type=Path)
    options.add_argument("split", choices=("dev", "test"))
    given = options.parse_args()
    for table in framenet, treebank, nouns:
        for row in table(Work(given.corpora, given.work), given.split):
            print(*row, sep=" | ", flush=True)
