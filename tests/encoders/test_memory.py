from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from frameind.encoders import Request, State, Target, TopWords, Transformer

TARGETS = [Target("The pump leaked oil.", 9, 15), Target("She fell.", 4, 8), Target("She fell.", 0, 3)]


@pytest.mark.parametrize("precision", [32, "bf16-mixed", "bf16-true", "auto"])
def test_rows_in_memory_are_those_of_the_cache(extractor_of, tiny_model, precision):
    extractor = extractor_of(tiny_model, precision=precision)
    requests = [Request(State(-1), TARGETS), Request(TopWords(3, True), TARGETS)]
    in_memory = [extractor.in_memory().rows(request) for request in requests]
    assert not extractor.cache_dir.exists()
    for request, rows in zip(requests, in_memory, strict=True):
        assert np.array_equal(rows, extractor.rows(request))


@pytest.mark.parametrize("in_memory", [False, True])
def test_kept_rows_are_served_without_the_model(extractor_of, tiny_model, in_memory, monkeypatch):
    monkeypatch.setattr(Transformer, "load", lambda _: pytest.fail("The model was loaded"))
    extractor = extractor_of(tiny_model).in_memory() if in_memory else extractor_of(tiny_model)
    rows = np.arange(6, dtype=np.float32).reshape(3, 2)
    extractor.keep(Request(State(-1), TARGETS), rows)
    assert np.array_equal(extractor.rows(Request(State(8), TARGETS[::-1])), rows[::-1])


def test_copies_share_one_module_and_no_rows(extractor_of, tiny_model):
    extractor = extractor_of(tiny_model)
    with ThreadPoolExecutor(4) as pool:
        modules = list(pool.map(lambda _: extractor.in_memory().module, range(4)))
    assert all(module is extractor.module for module in modules)
    extractor.in_memory().keep(request := Request(State(1), TARGETS), np.zeros((3, 2)))
    assert extractor.in_memory().rows(request).shape == (3, 32)
