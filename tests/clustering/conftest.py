import numpy as np
import pytest


@pytest.fixture(params=["faiss", "torch"])
def backend(request):
    pytest.importorskip(request.param)
    return request.param


@pytest.fixture(scope="session")
def blobs():
    """Makes float32 vectors around random centres of unequal popularity, with each one's centre."""

    def make(count, centres=8, width=24, noise=0.3, seed=0):
        random = np.random.default_rng(seed)
        shares = 1 / np.sqrt(np.arange(1, centres + 1))
        gold = random.choice(centres, count, p=shares / shares.sum())
        vectors = random.normal(size=(centres, width))[gold] + noise * random.normal(size=(count, width))
        return vectors.astype(np.float32), gold

    return make
