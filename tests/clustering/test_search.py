import logging

import numpy as np
import pytest
from scipy import sparse
from scipy.spatial.distance import cdist

from frameind.clustering import arrays, backends, knn_graph, nearest, search
from frameind.errors import InputError


def recall(found, truth):
    return np.mean([np.isin(*pair).mean() for pair in zip(found, truth, strict=True)])


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_matrix])
@pytest.mark.parametrize("sharded", [False, True])
def test_exact_search_equals_sorting_all_distances(sharded, backend, form, blobs, monkeypatch):
    if sharded:
        monkeypatch.setattr(search, "SHARD", 24 * 7)
        monkeypatch.setattr(arrays, "BLOCK", 500)
    vectors, queries = np.split(blobs(240, noise=1)[0], [200])
    truth = 1 - cdist(queries, vectors, "cosine")
    similarities, indexes = nearest(form(vectors), form(queries), 10, backend=backend)
    assert np.array_equal(indexes, np.argsort(-truth)[:, :10])
    np.testing.assert_allclose(similarities, np.take_along_axis(truth, indexes, 1), atol=1e-5)


@pytest.mark.parametrize(("noise", "said"), [(0.8, "with a recall of"), (100, "so it is exact")])
def test_a_large_search_keeps_its_recall(noise, said, blobs, monkeypatch, caplog):
    pytest.importorskip("faiss")
    monkeypatch.setattr(search, "EXACT_UP_TO", 1000)
    monkeypatch.setattr(search, "choose_backend", lambda *_: backends.faiss_cpu_search)
    vectors, _ = blobs(6000, centres=150, width=32, noise=noise)
    with caplog.at_level(logging.INFO):
        _, found = nearest(vectors, vectors, 20)
    assert said in caplog.text
    assert recall(found[::10], np.argsort(cdist(vectors[::10], vectors, "cosine"))[:, :20]) >= 0.9
    assert np.array_equal(found, nearest(vectors, vectors, 20)[1])


def test_a_search_that_cannot_work_is_refused():
    with pytest.raises(InputError, match="3 dimensions"):
        nearest(np.eye(2), np.eye(3), 1)
    with pytest.raises(InputError, match=r"GB of memory.*\n.*a smaller k"):
        knn_graph(np.ones((1_000_000, 1)), 500_000)
