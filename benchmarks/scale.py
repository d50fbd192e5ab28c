"""Whole commands on real text of several sizes. Memory is the sum over a command's processes, on Linux."""

import csv
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import accumulate, chain
from pathlib import Path
from typing import Any

from benchmarks.harness import Clock, Comparison, Measurement, Options, measure
from benchmarks.texts import write_more, write_text
from frameind import formats, parsing
from frameind.formats import framenet

DISTINCT_WORDS = 200_000
"""A text whose features are to be cached repeats so many words, which is what gets parsed and encoded."""
GIVEN_WORDS = 30_000


def million(options: Options) -> Iterator[Comparison]:
    with _open_home(options) as home:
        path = _prepare(options, home, options.size(1_000_000))
        first = _run("parses and features cached", options, "induce", path, home / "cache")
        # Another number of uses gives another lexicon, so that the labelled parts are not found again.
        again = _run(
            "analysed parts cached too", options, "induce", path, home / "cache", ["parts.uses=99000"]
        )
    yield Comparison("real text, repeated, from the cache to all outputs", "200 s and 3 GB", again, first)


def upkeep(options: Options) -> Iterator[Comparison]:
    """``export``, and ``grow`` by the same new text, of a run and of one that is a fifth of it."""
    induced, exported, grown = [], [], []
    with _open_home(options) as home, tempfile.TemporaryDirectory() as scratch:
        for verbs in options.size(200_000), options.size(1_000_000):
            run, cache = Path(scratch, str(verbs)), home / "cache"
            path = _prepare(options, home, verbs)
            induced.append(_run(f"induce, {verbs:,} uses", options, "induce", path, cache, folder=run))
            more = write_more(options.nltk, home, options.size(67_000))
            _run("preparation", options, "apply", more, cache, [f"lexicon={run}", "outputs=frames"])
            grown.append(_run(f"grow, {verbs:,} uses", options, "grow", more, cache, [f"lexicon={run}"]))
            (run / "lexicon/corrections.yaml").write_text("- rename: Statement\n  to: Saying\n")
            spent = _watch(
                [sys.executable, "-m", "frameind", "export", str(run)], sorted(os.sched_getaffinity(0))
            )
            exported.append(Measurement(f"export, {verbs:,} uses", *spent))
    yield Comparison("export of five times the text", "the same memory", *exported[::-1])
    yield Comparison("grow of five times the text", "the same memory", *grown[::-1])
    yield Comparison("adding 1%, parses and features cached", "a tenth of the time", grown[1], induced[1])


def ten_million(options: Options) -> Iterator[Comparison]:
    """The predicates and arguments of 30,000 words are given without parses, and repeated under new names.

    So little is encoded, and the lexicon stays that of a small text. All files but the XML take about 25 GB.
    """
    with _open_home(options) as home:
        records, cache, sides = _find_predicates(options, home), home / "cache", []
        uses = sum(len(record["predicates"]) for record in records)
        for copies in 1, -(-options.size(10_000_000) // uses):
            _repeat_records(records, copies, path := home / "given.jsonl")
            sides.append(
                _run(f"{copies:,} × the text", options, "induce", path, cache, ["outputs=[-framenet]"])
            )
    yield Comparison("given predicates, repeated, from the cache, without XML", "6 GB", sides[1], sides[0])


def growth(options: Options) -> Iterator[Comparison]:
    with _open_home(options) as home:
        large, small = (
            _run(f"{words:,} words", options, "induce", write_text(options.nltk, home, words))
            for words in (options.size(2_000_000), options.size(200_000))
        )
    yield Comparison("real raw text, cold, none of it repeated", "at most 10.5× the time", large, small)


def apply(options: Options) -> Iterator[Comparison]:
    """Cold, with the lexicon of the smaller text. One rank has one core."""
    with _open_home(options) as home, tempfile.TemporaryDirectory() as run:
        few, many = (write_text(options.nltk, home, options.size(n)) for n in (30_000, 300_000))
        _run("lexicon", options, "induce", few, home / "cache", folder=Path(run))
        keys, ranks = [f"lexicon={run}"], ["trainer=ddp", "trainer.devices=2"]
        small = _run("a tenth of the text", options, "apply", few, None, keys, cores=1)
        one = _run("one rank", options, "apply", many, None, keys, cores=1)
        yield Comparison("apply to real raw text, cold", "at most 1.1 of the memory", one, small)
        two = _run("two ranks", options, "apply", many, None, keys + ranks, cores=2)
        yield Comparison("apply to real raw text, cold, a core a rank", "1.8× as fast", two, one)


def text(options: Options) -> Iterator[Comparison]:
    """FrameNet's documents, and its exemplars when those run out."""
    readers = (framenet.read_fulltext, None), (framenet.read_exemplars, "dev")
    corpora = (parsing.load(formats.Source(reader, options.framenet, split)) for reader, split in readers)
    sentences = [sentence.text for sentence in chain.from_iterable(corpus.sentences for corpus in corpora)]
    totals = accumulate(len(sentence.split()) for sentence in sentences)
    sentences = sentences[: sum(total <= options.size(200_000) for total in totals) + 1]
    documents = ["\n\n".join(sentences[start : start + 20]) for start in range(0, len(sentences), 20)]
    with tempfile.TemporaryDirectory() as name:
        for number, document in enumerate(documents):
            Path(name, f"{number}.txt").write_text(document, "utf-8")
        ours = _run("frameind induce", options, "induce", Path(name))
    words = sum(len(sentence.split()) for sentence in sentences)
    work = f"{words:,} words of raw text, cold, to a lexicon and report"
    yield Comparison(
        work, "at most 2.25× the time, in 2 GB", ours, measure("spaCy's parse alone", _parse, sentences)
    )


def _parse(clock: Clock, paragraphs: Sequence[str]) -> None:
    """With its start-up, and without the named entities, which frameind does not ask for either."""
    with clock():
        import spacy

        for _ in spacy.load("en_core_web_sm", exclude=["ner"]).pipe(paragraphs):
            pass


@contextmanager
def _open_home(options: Options) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as scratch:
        yield (options.keep or Path(scratch)).absolute()


def _prepare(options: Options, home: Path, verbs: int) -> Path:
    """A text with about so many uses, whose parses and features are in the cache, and nothing else."""
    words = min(DISTINCT_WORDS, verbs)
    distinct, keys = write_text(options.nltk, home, words), ["outputs=[frames]"]
    uses = _run("preparation", options, "induce", distinct, home / "cache", keys).result
    shutil.rmtree(home / "cache" / "parts", ignore_errors=True)
    return write_text(options.nltk, home, -(-verbs * words // uses), words)


def _find_predicates(options: Options, home: Path) -> list[dict[str, Any]]:
    """The records of the distinct text, without their parses and labels."""
    text = write_text(options.nltk, home, min(GIVEN_WORDS, options.size(10_000_000)))
    return [
        {
            "doc": sentence.doc,
            "text": sentence.text,
            "predicates": [
                {
                    "spans": p.spans,
                    "lemma": p.lemma,
                    "pos": p.pos,
                    "arguments": [{"spans": a.spans} for a in p.arguments],
                }
                for p in sentence.predicates or ()
            ],
        }
        for sentence in parsing.load(formats.Source(path=text), home / "cache").sentences
    ]


def _repeat_records(records: Sequence[dict[str, Any]], copies: int, path: Path) -> None:
    """Each copy's documents have its number before their names."""
    opening = '{"doc": "'
    rests = [json.dumps(record).removeprefix(opening) + "\n" for record in records]
    with path.open("w", encoding="utf-8") as file:
        for copy in range(copies):
            file.write(f"{opening}{copy}/".join(["", *rests]))


def _run(
    name: str,
    options: Options,
    command: str,
    path: Path,
    cache: Path | None = None,
    keys: Sequence[str] = (),
    cores: int | None = None,
    folder: Path | None = None,
) -> Measurement:
    """Without a ``cache`` the run is cold. The result is the number of uses."""
    with tempfile.TemporaryDirectory() as scratch:
        run = folder or Path(scratch, "run")
        places = [f"data.path={path}", f"cache_dir={cache or Path(scratch, 'cache')}", f"hydra.run.dir={run}"]
        arguments = [sys.executable, "-m", "frameind", command, *places, *keys, *options.overrides]
        seconds, cpu_seconds, peak = _watch(arguments, sorted(os.sched_getaffinity(0))[:cores])
        metrics = json.loads((run / "metrics.json").read_bytes())
        with (run / "frames.csv").open(encoding="utf-8-sig", newline="") as file:
            sizes = [int(frame["uses"]) for frame in csv.DictReader(file)]
    stages = ", ".join(f"{stage} {spent:.1f}" for stage, spent in metrics["seconds"].items())
    counts = f"{sum(sizes):,} uses, {len(sizes):,} frames, {metrics['encoding']['computed']:,} inputs encoded"
    return Measurement(name, seconds, cpu_seconds, peak, sum(sizes), f"{counts}\n    seconds: {stages}")


def _watch(arguments: Sequence[str], cores: Sequence[int]) -> tuple[float, float, int]:
    """A command's seconds, processor seconds and peak of resident bytes."""
    environment = {key: value for key, value in os.environ.items() if key != "OMP_NUM_THREADS"}
    started, before, peak = time.perf_counter(), os.times(), 0
    with subprocess.Popen(
        arguments,
        env=environment,
        stdout=subprocess.DEVNULL,
        preexec_fn=lambda: os.sched_setaffinity(0, cores),
    ) as process:
        while process.poll() is None:
            peak = max(peak, _measure_tree(process.pid))
            time.sleep(0.05)
    if process.returncode:
        raise SystemExit(f"This failed: {' '.join(arguments)}")
    return time.perf_counter() - started, sum(os.times()[2:4]) - sum(before[2:4]), peak


def _measure_tree(process: int) -> int:
    """A page that several processes share counts for each of them."""
    with suppress(OSError):
        pages = int(Path(f"/proc/{process}/statm").read_text().split()[1])
        children = Path(f"/proc/{process}/task/{process}/children").read_text().split()
        return pages * os.sysconf("SC_PAGE_SIZE") + sum(map(_measure_tree, map(int, children)))
    return 0
