import pytest

from frameind.encoders import Extractor, Transformer
from frameind.hardware import Hardware


@pytest.fixture
def extractor_of(tmp_path):
    """Makes a float32 extractor on the CPU, for an encoder or a model's name. They share an empty cache."""

    def make(encoder, **hardware):
        encoder = encoder if hasattr(encoder, "load") else Transformer(str(encoder))
        usual = {"accelerator": "cpu", "precision": 32, "enable_progress_bar": False}
        return Extractor(encoder, tmp_path / "cache", Hardware(**usual | hardware))

    return make
