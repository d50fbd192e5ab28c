"""The whole default command at two sizes: a million verbs from the cache, and raw text from nothing."""

import json
import random
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, chain
from pathlib import Path

import yaml

from benchmarks.expansion import Expander, expand, original
from benchmarks.harness import Clock, Comparison, Measurement, Options, command, measure
from frameind import config, formats, runs
from frameind.encoders import Extractor, Request, State, Target
from frameind.formats import framenet, jsonl

INPUTS_TIMED = 200


def million(options: Options) -> Iterator[Comparison]:
    sides = []
    for count in (options.size(100_000), options.size(1_000_000)):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            corpus = measure("preparation", _prepare, options, count, folder).result
            side, metrics = _induce(f"{count:,} verbs", options, folder / "corpus.jsonl", folder)
        if metrics["encoding"]["computed"]:
            raise RuntimeError(f"The run was not served from the cache: {metrics['encoding']}")
        score = f"B-cubed F1 {metrics['frames']['bcubed_f1']:.2f}"
        sides.append(side.rated(f"{score}, {side.quality}\n    {corpus}"))
    work = (
        "The default method, from cached features to lexicon and report (real features expanded with noise)"
    )
    yield Comparison(work, "at most 15× the time, under 12 GB", *reversed(sides))


def _prepare(clock: Clock, options: Options, count: int, folder: Path) -> str:
    """Write the corpus and its features, and say what they are."""
    typed = {key: yaml.safe_load(value) for key, value in (item.split("=", 1) for item in options.overrides)}
    settings = config.compose("induce", {"encoder.name": options.encoder} | typed)
    real = runs.extractor_of(settings)
    source = formats.Source(framenet.read_fulltext, options.framenet, "dev", parse=True)
    corpus = expand(formats.load(source, real.cache_dir), count)
    jsonl.write(corpus, folder / "corpus.jsonl")

    expander = Expander(real.encoder, folder / "cache", real.hardware, real=real)
    frames, roles, slots, lexicon = (config.build(settings, key) for key in (*runs.METHODS, "lexicon"))
    expander.prepare([*lexicon.requests(corpus, expander), *roles.requests(corpus), *slots.requests(corpus)])
    frames(corpus, expander)

    sentences, lemmas = len(corpus.sentences), Counter(corpus.lemmas)
    inputs, seconds = _cold(expander)
    return (
        f"{sentences:,} parsed sentences, {len(corpus.fillers):,} arguments, {len(lemmas):,} lemmas, "
        f"the commonest with {max(lemmas.values()) / lemmas.total():.1%} of the uses\n    "
        f"cold: {inputs / sentences:.2f} model inputs a sentence, projected to take {seconds / 3600:.2f} h"
    )


def _cold(expander: Expander) -> tuple[int, float]:
    """How many inputs a cold run encodes, and their time, projected from a sample of each pass."""
    inputs, seconds = 0, 0.0
    with tempfile.TemporaryDirectory() as cache:
        fresh = Extractor(expander.encoder, Path(cache), expander.hardware)
        for encoder, wanted in expander.spared:
            groups = defaultdict(list)
            for target in wanted:
                groups[target.input].append(target)
            sample = defaultdict(list)
            for group in random.Random(0).sample(list(groups.values()), min(INPUTS_TIMED, len(groups))):
                for target in group:
                    for output in wanted[target]:
                        sample[output].append(original(target))
            extractor = fresh.using(encoder)
            extractor.prepare([Request(State(-1), [Target("They warm it up.", 5, 9)])])
            started, before = time.perf_counter(), len(fresh.usage.computed)
            extractor.prepare(map(Request._make, sample.items()))
            seconds += (time.perf_counter() - started) * len(groups) / (len(fresh.usage.computed) - before)
            inputs += len(groups)
    return inputs, seconds


def text(options: Options) -> Iterator[Comparison]:
    """FrameNet's documents, and its exemplars when those run out. The small corpus is every tenth file."""
    readers = (framenet.read_fulltext, None), (framenet.read_exemplars, "dev")
    corpora = (formats.load(formats.Source(reader, options.framenet, split)) for reader, split in readers)
    sentences = [sentence.text for sentence in chain.from_iterable(corpus.sentences for corpus in corpora)]
    totals = accumulate(len(sentence.split()) for sentence in sentences)
    sentences = sentences[: sum(total <= options.size(200_000) for total in totals) + 1]
    documents = ["\n\n".join(sentences[start : start + 20]) for start in range(0, len(sentences), 20)]
    large, small = reversed([_from_nothing(options, documents[::step]) for step in (10, 1)])
    yield Comparison("The default method on raw text, cold, with parsing", "none", large, small)


def _from_nothing(options: Options, documents: Sequence[str]) -> Measurement:
    with tempfile.TemporaryDirectory() as name:
        (path := Path(name, "texts")).mkdir()
        for number, document in enumerate(documents):
            (path / f"{number}.txt").write_text(document, "utf-8")
        words = sum(len(document.split()) for document in documents)
        side, _ = _induce(f"{words:,} words", options, path, Path(name))
        lines = Path(name, "run/annotations.jsonl").read_bytes().splitlines()
    verbs = sum(len(json.loads(line)["predicates"]) for line in lines)
    return side.rated(f"{verbs:,} verbs, {side.quality}")


def _induce(name: str, options: Options, path: Path, folder: Path) -> tuple[Measurement, dict]:
    places = [f"data.path={path}", f"cache_dir={folder / 'cache'}", f"hydra.run.dir={folder / 'run'}"]
    side = measure(name, command, "induce", *places, f"encoder.name={options.encoder}", *options.overrides)
    metrics = json.loads((folder / "run/metrics.json").read_bytes())
    stages = ", ".join(f"{stage} {seconds:.1f}" for stage, seconds in metrics["seconds"].items())
    counts = f"{metrics['frames']['clusters']:,} frames, {metrics['encoding']['computed']:,} inputs encoded"
    return replace(side, quality=f"{counts}\n    seconds: {stages}"), metrics
