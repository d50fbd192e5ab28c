import csv
import json
import re
import shutil

import pytest

from frameind import Lexicon, formats, parsing
from frameind.corpus import Corpus
from frameind.formats import Source
from frameind.induction.notes import FrameNote
from frameind.induction.pipeline import Stopwatch
from frameind.lexicon.describe import Describer
from frameind.runs.stages import Result
from frameind.runs.text import RunText
from frameind.runs.writing import write_run
from tests.made_runs import find_gold, make_edition, write_folder


@pytest.fixture(scope="session")
def demo():
    return parsing.load(Source())


@pytest.fixture(scope="session")
def finished(demo, bert, tmp_path_factory):
    """A run on the demo that found the gold labels, except that it took Constructing for Manufacturing."""
    gold = demo.gold()
    labels = gold._replace(frames=[frame.replace("Constructing", "Manufacturing") for frame in gold.frames])
    annotated = demo.labelled(labels)
    lexicon = Describer(sample=1)(annotated, bert, Source())
    folder = tmp_path_factory.mktemp("run")
    write_run(
        folder, Result(RunText.of(annotated, demo, counted=True), lexicon, bert, lexicon.senses), Stopwatch()
    )
    return folder


@pytest.fixture(scope="session")
def first(bert, tmp_path_factory):
    """A run on the demo's dev split that found the gold labels, and has never heard of repairs."""
    dev = parsing.load(Source(split="dev"))
    dev = Corpus([s for s in dev.sentences if all(p.frame != "Repairing" for p in s.predicates)])
    annotated, folder = dev.labelled(dev.gold()), tmp_path_factory.mktemp("first")
    edition = Describer(sample=0)(annotated, bert, Source())
    write_run(
        folder, Result(RunText.of(annotated, dev, counted=True), edition, bert, edition.senses), Stopwatch()
    )
    return folder


@pytest.fixture(scope="session")
def more():
    """The demo's test split, as records without labels."""
    return list(formats.to_records(parsing.load(Source(split="test")).unlabelled()))


@pytest.fixture
def folder(finished, tmp_path):
    """A copy of that run, to be changed."""
    return shutil.copytree(finished, tmp_path / "copy")


@pytest.fixture
def lexicon(finished, cache_dir):
    return Lexicon.load(finished / "lexicon", cache_dir=cache_dir)


@pytest.fixture(scope="session")
def publish(tmp_path_factory):
    """Write the lexicon, report and exports of labelled records. Their vectors are random."""

    def publish(records, notes=None, parse=False):
        corpus = parsing.from_records(records, Source(parse=parse), tmp_path_factory.getbasetemp() / "parses")
        text = find_gold(corpus)
        return write_folder(tmp_path_factory.mktemp("published"), text, make_edition(text, notes))

    return publish


@pytest.fixture(scope="session")
def marked():
    """A record from a sentence such as ``[Prices] *rose*``, with a slot for each pair of brackets."""

    def marked(sentence, lemma, frame=None, slots=(), **keys):
        text, verb, arguments = "", [], []
        for plain, target, phrase in re.findall(r"([^*\[]+)|\*(.*?)\*|\[(.*?)\]", sentence):
            span = [len(text), len(text := text + plain + target + phrase)]
            if not plain:
                (verb if target else arguments).append(span)
        names = slots or [None] * len(arguments)
        given = [{"spans": [span], "slot": slot} for span, slot in zip(arguments, names, strict=True)]
        predicate = {"spans": verb, "lemma": lemma, "frame": frame, "arguments": given}
        return {"text": text, "predicates": [predicate], **keys}

    return marked


@pytest.fixture(scope="session")
def rows():
    def rows(path):
        with path.open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    return rows


@pytest.fixture(scope="session")
def predicates():
    """Those of some records or of a run's folder, each with its sentence's text."""

    def predicates(records):
        if not isinstance(records, list):
            records = map(json.loads, (records / "annotations.jsonl").read_bytes().splitlines())
        return [p | {"text": record["text"]} for record in records for p in record["predicates"]]

    return predicates


@pytest.fixture
def noted(publish, marked):
    """A run with two frames of FrameNet's and a new one."""
    records = [
        marked("[We] *bought* [a van] [from a dealer].", "buy", "Commerce_buy", ["Buyer", "Goods", "Seller"]),
        marked("[They] *got* [it].", "get", "Getting", ["Recipient", "Theme"]),
        marked("[She] *tweeted*.", "tweet", "tweet", ["subject"]),
    ]
    core_types = {"Buyer": "Core", "Goods": "Core", "Seller": "Peripheral"}
    relations = (("Inheritance", "Getting"),)
    notes = {
        "Commerce_buy": FrameNote(
            True, {"Commerce_buy": 1}, ("Trade",), ("buy", "purchase"), core_types, relations
        ),
        "Getting": FrameNote(True, {"Getting": 1}, ("Trade",)),
        "tweet": FrameNote(False, {"Statement": 0.5, "Sending": 0.3}),
    }
    return publish(records, notes, parse=True)
