import json
import re

import pytest

from frameind import parsing
from frameind.encoders import Extractor
from frameind.hardware import Hardware
from frameind.induction.known.model import shipped_model
from frameind.induction.known.pipeline import KnownPipeline
from frameind.induction.roles.default import AgentsAndThemes
from frameind.induction.roles.slots import WithinFrames


@pytest.fixture(scope="session")
def extractor(cache_dir):
    return Extractor(shipped_model("en"), cache_dir, Hardware(enable_progress_bar=False))


@pytest.fixture(scope="session")
def read(cache_dir):
    def read(*texts):
        return parsing.from_records(texts, cache_dir=cache_dir)

    return read


@pytest.fixture(scope="session")
def label(extractor):
    """The labelled corpus, and the notes on its frames."""

    def label(corpus, dev=None, **options):
        found = KnownPipeline(AgentsAndThemes(), WithinFrames(), **options)(corpus, extractor, dev)
        return corpus.labelled(found.labels), found.notes

    return label


@pytest.fixture(scope="session")
def record():
    """A JSON Lines record from a sentence with its predicate in [brackets]."""

    def record(marked, lemma, frame=None):
        start, end = re.search(r"\[.*?\]", marked).span()
        predicate = {"spans": [[start, end - 2]], "lemma": lemma} | ({"frame": frame} if frame else {})
        return {"text": re.sub(r"[\[\]]", "", marked), "predicates": [predicate]}

    return record


@pytest.fixture(scope="session")
def predicates_of():
    def predicates_of(folder):
        lines = (folder / "annotations.jsonl").read_bytes().splitlines()
        return [predicate for line in lines for predicate in json.loads(line)["predicates"]]

    return predicates_of
