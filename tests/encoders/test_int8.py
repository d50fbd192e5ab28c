"""8-bit layers beside float32 ones."""

import pickle

import numpy as np
import pytest
import torch

from frameind.encoders import Request, State, Target, Transformer
from frameind.encoders.int8 import Int8Linear
from frameind.hardware.detection import has_int8

pytestmark = pytest.mark.skipif(not has_int8(), reason="the processor has no AVX2")


@pytest.fixture
def layers():
    torch.manual_seed(0)
    exact = torch.nn.Linear(64, 96).requires_grad_(False)
    return exact, Int8Linear(exact, damping=torch.rand(64) + 1)


def test_rows_of_any_size_are_equally_exact(layers):
    exact, rounded = layers
    rows = torch.randn(2, 4, 64) * torch.tensor([0, 1e-2, 1, 1e4])[:, None]
    errors = (rounded(rows) - exact(rows)).norm(dim=-1)
    assert (errors <= 0.02 * exact(rows).norm(dim=-1)).all()


def test_a_row_does_not_depend_on_its_batch_or_its_process(layers):
    _, rounded = layers
    rows = torch.randn(9, 64) * torch.arange(1, 10)[:, None]
    together = rounded(rows)
    torch.testing.assert_close(pickle.loads(pickle.dumps(rounded))(rows[:1]), together[:1])


def test_bert_keeps_its_last_layer(extractor_of):
    text = "The regulator fined two banks, which had misled their customers for years."
    words = ["fined", "banks", "misled"]
    request = Request(State(-1), [Target(text, text.index(w), text.index(w) + len(w)) for w in words])
    bert = Transformer("google-bert/bert-base-uncased")
    rounded, exact = (extractor_of(bert, precision=precision).rows(request) for precision in ("int8", 32))
    cosines = (rounded * exact).sum(1) / np.linalg.norm(rounded, axis=1) / np.linalg.norm(exact, axis=1)
    assert ((cosines > 0.985) & (cosines < 0.99999)).all()
