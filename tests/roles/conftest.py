import json

import pytest

from frameind import formats, parsing
from frameind.encoders import Extractor, Transformer
from frameind.hardware import Hardware


@pytest.fixture(scope="session")
def demo():
    return parsing.load(formats.Source())


@pytest.fixture(scope="session")
def tiny(tiny_model, cache_dir):
    return Extractor(Transformer(str(tiny_model)), cache_dir, Hardware(enable_progress_bar=False))


@pytest.fixture(scope="session")
def metrics_of():
    return lambda folder: json.loads((folder / "metrics.json").read_bytes())
