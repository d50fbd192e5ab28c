"""The whole default command at two sizes: a million verbs from the cache, and raw text from nothing."""

import csv
import gc
import json
import pickle
import random
import shutil
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, chain
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import yaml

from benchmarks.expansion import Expander, expand, original
from benchmarks.harness import Clock, Comparison, Measurement, Options, command, measure
from frameind import formats, parsing
from frameind.cli import config, wiring
from frameind.encoders import Encoder, Extractor, Request, State, Target
from frameind.encoders.requests import Output
from frameind.formats import framenet, jsonl
from frameind.hardware import Hardware

INPUTS_TIMED = 200
PREPARED = "prepared.pickle"


class Pass(NamedTuple):
    """A pass of a model that the cache spared: how many inputs it has, and the requests for a sample."""

    encoder: Encoder
    hardware: Hardware
    inputs: int
    sample: list[Request]


def million(options: Options) -> Iterator[Comparison]:
    large, small = reversed([_from_cache(options, options.size(n)) for n in (100_000, 1_000_000)])
    work = "known=none, from cached features to lexicon and report (real features expanded with noise)"
    yield Comparison(work, "at most 15× the time, under 12 GB", large, small)


def _from_cache(options: Options, count: int) -> Measurement:
    with tempfile.TemporaryDirectory() as scratch:
        settings = f"{options.encoder} {sorted(options.overrides)} {Hardware().number_format()}"
        folder = (options.keep or Path(scratch)) / f"{count}-{crc32(settings.encode()):08x}"
        if not (folder / PREPARED).exists():
            measure("preparation", _prepare, options, count, folder)
        corpus, sentences, passes = pickle.loads((folder / PREPARED).read_bytes())
        side, metrics = _induce(
            f"{count:,} verbs",
            options,
            folder / "corpus.jsonl",
            folder / "cache",
            f"encoder.name={options.encoder}",
        )
    if metrics["encoding"]["computed"]:
        raise RuntimeError(f"The run was not served from the cache: {metrics['encoding']}")
    hours = measure("projection", _cold, passes).result / 3600
    inputs = sum(spared.inputs for spared in passes) / sentences
    cold = f"{inputs:.2f} model inputs a sentence, whose encoding is projected to add {hours:.2f} h"
    return side.rated(f"{side.quality}\n    {corpus}\n    cold: {cold}")


def _prepare(clock: Clock, options: Options, count: int, folder: Path) -> None:
    """Write the corpus, its features, and last of all what they are."""
    gc.disable()
    folder.mkdir(parents=True, exist_ok=True)
    shutil.rmtree(folder / "cache", ignore_errors=True)
    typed = {key: yaml.safe_load(value) for key, value in (item.split("=", 1) for item in options.overrides)}
    settings = config.compose("induce", {"encoder.name": options.encoder} | typed)
    real = wiring.build_extractor(settings)
    source = formats.Source(framenet.read_fulltext, options.framenet, "dev", parse=True)
    corpus = expand(parsing.load(source, real.cache_dir), count)
    jsonl.write(corpus, folder / "corpus.jsonl")

    expander = Expander(real.encoder, folder / "cache", real.hardware, real=real)
    frames, roles, slots, lexicon = (config.build(settings, key) for key in (*wiring.METHODS, "lexicon"))
    expander.prepare([*lexicon.requests(corpus, expander), *roles.requests(corpus), *slots.requests(corpus)])
    frames(corpus, expander)

    sentences, lemmas = len(corpus.sentences), Counter(corpus.lemmas)
    description = (
        f"{sentences:,} parsed sentences, {len(corpus.fillers):,} arguments, {len(lemmas):,} lemmas, "
        f"the commonest with {max(lemmas.values()) / lemmas.total():.1%} of the uses"
    )
    passes = [_sampled(*spared) for spared in expander.spared]
    (folder / PREPARED).write_bytes(pickle.dumps((description, sentences, passes)))


def _sampled(extractor: Extractor, wanted: Mapping[Target, set[Output]]) -> Pass:
    groups, sample = defaultdict(list), defaultdict(list)
    for target in wanted:
        groups[target.input].append(target)
    for target in chain(*random.Random(0).sample(list(groups.values()), min(INPUTS_TIMED, len(groups)))):
        for output in wanted[target]:
            sample[output].append(original(target))
    return Pass(extractor.encoder, extractor.hardware, len(groups), list(map(Request._make, sample.items())))


def _cold(clock: Clock, passes: Sequence[Pass]) -> float:
    """The seconds that a cold run spends encoding, projected from each pass's sample."""
    seconds = 0.0
    for encoder, hardware, inputs, sample in passes:
        with tempfile.TemporaryDirectory() as cache:
            extractor = Extractor(encoder, Path(cache), hardware)
            extractor.prepare([Request(State(-1), [Target("They warm it up.", 5, 9)])])
            started = time.perf_counter()
            extractor.prepare(sample)
            seconds += (time.perf_counter() - started) * inputs / (len(extractor.usage.computed) - 1)
    return seconds


def text(options: Options) -> Iterator[Comparison]:
    """FrameNet's documents, and its exemplars when those run out."""
    readers = (framenet.read_fulltext, None), (framenet.read_exemplars, "dev")
    corpora = (parsing.load(formats.Source(reader, options.framenet, split)) for reader, split in readers)
    sentences = [sentence.text for sentence in chain.from_iterable(corpus.sentences for corpus in corpora)]
    totals = accumulate(len(sentence.split()) for sentence in sentences)
    sentences = sentences[: sum(total <= options.size(200_000) for total in totals) + 1]
    documents = ["\n\n".join(sentences[start : start + 20]) for start in range(0, len(sentences), 20)]
    with tempfile.TemporaryDirectory() as name:
        (path := Path(name, "texts")).mkdir()
        for number, document in enumerate(documents):
            (path / f"{number}.txt").write_text(document, "utf-8")
        ours = _induce("frameind induce", options, path, Path(name, "cache"))[0]
    words = sum(len(sentence.split()) for sentence in sentences)
    work = f"{words:,} words of raw text, cold, to a lexicon and report"
    yield Comparison(
        work, "at most 3× the time, in 2 GB", ours, measure("spaCy's parse alone", _parse, sentences)
    )


def _parse(clock: Clock, paragraphs: Sequence[str]) -> None:
    """With its start-up, and without the named entities, which frameind does not ask for either."""
    with clock():
        import spacy

        for _ in spacy.load("en_core_web_sm", exclude=["ner"]).pipe(paragraphs):
            pass


def _induce(name: str, options: Options, path: Path, cache: Path, *keys: str) -> tuple[Measurement, dict]:
    with tempfile.TemporaryDirectory() as run:
        places = [f"data.path={path}", f"cache_dir={cache}", f"hydra.run.dir={run}"]
        side = measure(name, command, "induce", *places, *keys, *options.overrides)
        metrics = json.loads(Path(run, "metrics.json").read_bytes())
        with Path(run, "frames.csv").open(encoding="utf-8-sig", newline="") as file:
            frames = list(csv.DictReader(file))
    stages = ", ".join(f"{stage} {seconds:.1f}" for stage, seconds in metrics["seconds"].items())
    verbs, computed = sum(int(frame["uses"]) for frame in frames), metrics["encoding"]["computed"]
    counts = f"{verbs:,} verbs, {len(frames):,} frames, {computed:,} inputs encoded"
    return replace(side, quality=f"{counts}\n    seconds: {stages}"), metrics
