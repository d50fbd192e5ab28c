"""From labelled sentences to a taught reader, with the same settings for every schema."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from random import Random

import torch
from pytorch_lightning.callbacks import LambdaCallback

from frameind.corpus import Sentence
from frameind.encoders import Transformer
from frameind.hardware import Hardware
from frameind.lexicon.taught import Taught, TaughtFrame
from frameind.lexicon.taught_reader import TaughtReader
from frameind.training.teaching.assessment import LEAST_FOR_A_SCORE, Assessment, assess
from frameind.training.teaching.lessons import Lesson, draw_batches, make_lessons
from frameind.training.teaching.summary import rate_words, summarise
from frameind.training.teaching.tuner import Tuner

ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ORDINARY = Path(__file__).with_name("ordinary.txt")
"""Sentences of no particular domain, which a model wrote. They show the reader what to leave alone."""

SUBWORDS, MOST_SUBWORDS, MOST_EPOCHS, LEAST_STEPS = 40_000, 420_000, 22, 40
"""The first is what training reads for a hundred sentences."""
MOST_HELD_OUT = 200
HELD_OUT_UNTIL = 0.65
"""A fifth of the examples is held out for this share of the steps. It is then scored, and learnt too."""
_TELLING = 1.5
"""An ordinary sentence may hold one of the user's events if a word has this ratio in ``Taught.words``."""


def learn(
    examples: Sequence[Sentence],
    language: str,
    hardware: Hardware,
    seed: int,
    report: Callable[[float], None],
) -> tuple[Taught, Assessment]:
    """Each example is complete for the frames of them all. ``report`` is told the share that is done."""
    encoder, frames = (
        Transformer(ENGLISH if language == "en" else MULTILINGUAL).pinned(),
        list_frames(examples),
    )
    random, hardware = (
        Random(seed),
        hardware.narrow(hardware.list_devices()[:1] if hardware.device == "cuda" else 1),
    )
    shuffled = random.sample(examples, len(examples))
    count = min(len(examples) // 5, MOST_HELD_OUT) if len(examples) >= LEAST_FOR_A_SCORE else 0
    held, answer = shuffled[:count], list[Sentence]()
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(seed)
        reader = TaughtReader.start(encoder, frames)
        late, early, ordinary = (
            [lesson for sentence in group for lesson in make_lessons(sentence, reader.network, frames)]
            for group in (held, shuffled[count:], map(Sentence, ORDINARY.read_text("utf-8").splitlines()))
        )
        size, steps = _plan(reader, [*early, *late])
        turn = round(HELD_OUT_UNTIL * steps)

        def draw(lessons: Sequence[Lesson]) -> Iterator[list[Lesson]]:
            words = rate_words(lessons)
            safe = [o for o in ordinary if all(words.get(word.lower(), 0) < _TELLING for word in o.words)]
            return draw_batches(lessons, safe, size, random)

        def follow(*_: object) -> None:
            if trainer.global_step == turn and held:
                reader.summary, reader.words = summarise(reader, early, ordinary), rate_words(early)
                found = reader.read([sentence.text for sentence in held])
                answer.extend(
                    sentence.having(tuple(events)) for sentence, events in zip(held, found, strict=True)
                )
                _start_training(reader)
            report(trainer.global_step / steps)

        trainer = hardware.trainer(
            training=True, max_steps=steps, callbacks=[LambdaCallback(on_train_batch_end=follow)]
        )
        _start_training(reader)
        trainer.fit(
            Tuner(reader.network, steps), chain(islice(draw(early), turn), draw([*early, *late, *late]))
        )
    reader.summary = summarise(reader, [*early, *late], ordinary)
    taught = Taught(encoder.name, encoder.revision, frames, reader.dump_arrays(), rate_words([*early, *late]))
    return taught, assess(examples, held, answer)


def list_frames(examples: Sequence[Sentence]) -> list[TaughtFrame]:
    """Slots of one name share their weights, whatever their frames."""
    slots: dict[str | None, set[str]] = defaultdict(set)
    for event in (event for sentence in examples for event in sentence.predicates or ()):
        slots[event.frame].update(argument.slot for argument in event.arguments if argument.slot)
    names = sorted(set().union(*slots.values()))
    return [TaughtFrame(frame, tuple(n if n in own else None for n in names)) for frame, own in slots.items()]


def _plan(reader: TaughtReader, lessons: Sequence[Lesson]) -> tuple[int, int]:
    """The size of a batch and the number of steps. The subwords that are read in all set the time."""
    total = sum(2 + sum(map(len, reader.network.tokenize(lesson.words))) for lesson in lessons)
    subwords = min(MOST_EPOCHS * total, SUBWORDS * max(len(lessons) / 100, 1) ** 0.7, MOST_SUBWORDS)
    length = total / len(lessons)
    size = 16 if len(lessons) >= 500 or (len(lessons) >= 80 and length < 16) else 8
    return size, max(round(subwords / length / size), LEAST_STEPS)


def _start_training(reader: TaughtReader) -> None:
    reader.network.train()
    reader.network.encoder.eval()
