"""8-bit layers beside float32 ones."""

import pickle

import numpy as np
import pytest
import torch

from frameind.encoders import Request, State, Target, Transformer
from frameind.encoders.int8 import Int8Linear, find_fault
from frameind.encoders.products import _has_kernel
from frameind.errors import InputError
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


def change_signature(*_):
    raise RuntimeError("expected at most 11 arguments")


@pytest.fixture(params=["no oneDNN", "another signature", "wrong results"])
def faulty_torch(request, monkeypatch):
    monkeypatch.setattr("frameind.hardware.placement.has_bfloat16", lambda: False)
    if request.param == "no oneDNN":
        monkeypatch.setattr(torch.backends.mkldnn, "is_available", lambda: False)
    for space, name in ((torch.ops.onednn, "qlinear_pointwise"), (torch.ops.mkldnn, "_linear_pointwise")):
        right = getattr(space, name)
        wrong = (lambda *given, right=right: -right(*given)) if "wrong" in request.param else change_signature
        monkeypatch.setattr(space, name, wrong)
    find_fault.cache_clear(), _has_kernel.cache_clear()
    yield
    find_fault.cache_clear(), _has_kernel.cache_clear()


def test_faulty_operators_give_float32_unless_int8_is_named(faulty_torch, extractor_of, tiny_model):
    request = Request(State(-1), [Target("They built it.", 5, 10)])
    with pytest.raises(InputError, match=r"trainer\.precision=int8 cannot be used: .*torch"):
        extractor_of(tiny_model, precision="int8").rows(request)
    rows = extractor_of(tiny_model, precision="auto").rows(request)
    model = Transformer(str(tiny_model)).load()
    exact = model.model.base_model(**model.tokenizer("They built it.", return_tensors="pt"))[0][0, 2]
    np.testing.assert_allclose(rows[0], exact.detach(), atol=1e-5)
    named = extractor_of(tiny_model, precision=32)
    np.testing.assert_array_equal(named.rows(request), rows)
    assert not named.usage.computed


def test_the_check_passes_and_draws_none_of_the_runs_random_numbers():
    find_fault.cache_clear()
    before = torch.get_rng_state()
    assert find_fault() is None and torch.equal(torch.get_rng_state(), before)


def test_bert_keeps_its_last_layer(extractor_of):
    text = "The regulator fined two banks, which had misled their customers for years."
    words = ["fined", "banks", "misled"]
    request = Request(State(-1), [Target(text, text.index(w), text.index(w) + len(w)) for w in words])
    bert = Transformer("google-bert/bert-base-uncased")
    rounded, exact = (extractor_of(bert, precision=precision).rows(request) for precision in ("int8", 32))
    cosines = (rounded * exact).sum(1) / np.linalg.norm(rounded, axis=1) / np.linalg.norm(exact, axis=1)
    assert ((cosines > 0.985) & (cosines < 0.99999)).all()
