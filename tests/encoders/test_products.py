"""oneDNN's products beside torch's own. They run on any processor that has oneDNN."""

import copy
import pickle

import pytest
import torch

from frameind.encoders import products
from frameind.hardware import detection

pytestmark = pytest.mark.skipif(not torch.backends.mkldnn.is_available(), reason="torch has no oneDNN")


@pytest.fixture
def layers(monkeypatch):
    monkeypatch.setattr(detection, "_cpu_words", lambda: {"AuthenticAMD", "avx512f"})
    torch.manual_seed(0)
    plain = torch.nn.Sequential(torch.nn.Linear(24, 40), torch.nn.Linear(40, 8, bias=False))
    products.adopt(adopted := copy.deepcopy(plain))
    return plain, pickle.loads(pickle.dumps(adopted))


def operators(model, rows):
    with torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.CPU]) as profile:
        model(rows)
    return {event.name for event in profile.events()}


@pytest.mark.parametrize("shape", [(24,), (1, 24), (0, 24), (130, 24), (3, 5, 24)])
@torch.inference_mode()
def test_any_shape_gets_torchs_product(layers, shape):
    plain, adopted = layers
    rows = torch.randn(*shape, 2)[..., 0]
    torch.testing.assert_close(adopted(rows), plain(rows))


@pytest.mark.parametrize(
    ("vendor", "flags", "expected"),
    [
        ("AuthenticAMD", "avx2 avx512f", True),
        ("AuthenticAMD", "avx2", False),
        ("GenuineIntel", "avx2 avx512f", False),
    ],
)
@torch.inference_mode()
def test_only_amds_processors_with_avx512_use_onednn(layers, monkeypatch, vendor, flags, expected):
    monkeypatch.setattr(detection, "_cpu_words", lambda: {vendor, *flags.split()})
    assert ("mkldnn::_linear_pointwise" in operators(layers[1], torch.randn(4, 24))) == expected


def test_gradients_and_other_precisions_are_torchs(layers):
    rows = torch.randn(4, 24)
    for model in layers:
        model(rows).square().sum().backward()
    torch.testing.assert_close(*(model[0].weight.grad for model in layers))
    with torch.no_grad():
        with torch.autocast("cpu", torch.bfloat16):
            torch.testing.assert_close(*(model(rows) for model in layers))
        torch.testing.assert_close(*(model.double()(rows.double()) for model in layers))
