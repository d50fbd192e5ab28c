import networkx as nx
import numpy as np
import pytest
from scipy import sparse
from scipy.spatial.distance import pdist, squareform
from sklearn.neighbors import kneighbors_graph

from frameind.clustering import arrays, distance_moments, knn_graph, threshold_graph, write_graphml

FORMS = [np.asarray, sparse.csr_matrix]


@pytest.fixture(autouse=True)
def many_blocks(monkeypatch):
    monkeypatch.setattr(arrays, "BLOCK", 1000)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("k", [1, 7, 500])
def test_knn_graph_equals_scikit_learns(k, form, blobs):
    vectors, _ = blobs(120, noise=1)
    joined = kneighbors_graph(vectors, min(k, 119), metric="cosine").toarray() > 0
    expected = np.where(joined | joined.T, 1 - squareform(pdist(vectors, "cosine")), 0)
    graph = knn_graph(form(vectors), k)
    assert graph.format == "csr" and (graph != graph.T).nnz == 0
    np.testing.assert_allclose(graph.toarray(), expected, atol=1e-5)


def test_duplicates_are_neighbours_of_each_other_and_not_of_themselves(backend):
    groups = np.arange(40) % 2
    graph = knn_graph(np.eye(2)[groups], 3, backend=backend).toarray()
    assert not graph.diagonal().any() and not graph[groups[:, None] != groups].any()
    assert ((graph == 1).sum(axis=1) >= 3).all()


def test_the_input_is_left_as_it_was(blobs):
    vectors, _ = blobs(30)
    before = vectors.copy()
    knn_graph(vectors), threshold_graph(vectors, 0.5), distance_moments(vectors)
    assert np.array_equal(vectors, before)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(("count", "width"), [(2, 5), (150, 6), (20, 90)])
def test_mean_and_deviation_equal_those_of_all_pairs(count, width, form, blobs):
    vectors = blobs(count, width=width)[0] + 1
    distances = pdist(vectors, "cosine")
    assert distance_moments(form(vectors)) == pytest.approx((distances.mean(), distances.std()), abs=1e-6)


def test_mean_and_deviation_need_no_square_matrix():
    count = 1_000_000
    apart = count / 2 / (count - 1)
    moments = distance_moments(np.eye(2)[np.arange(count) % 2])
    assert moments == pytest.approx((apart, (apart * (1 - apart)) ** 0.5), abs=1e-9)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("weight", ["distance", "similarity"])
def test_threshold_graph_has_the_pairs_under_the_threshold(weight, form, blobs):
    vectors, _ = blobs(90, noise=1)
    distances = squareform(pdist(vectors, "cosine"))
    joined = (distances < 0.7) & ~np.eye(90, dtype=bool)
    expected = np.where(joined, distances if weight == "distance" else 1 - distances, 0)
    graph = threshold_graph(form(vectors), 0.7, weight)
    assert graph.nnz == joined.sum()
    np.testing.assert_allclose(graph.toarray(), expected, atol=1e-5)


def test_graphml_keeps_edges_clusters_and_any_name(tmp_path, blobs):
    graph = knn_graph(blobs(4)[0], 2)
    write_graphml(graph, tmp_path / "g.graphml", np.array([0, 0, 1, 1]), ["<a>&", "ēst", "a\0b", "=1"])
    network = nx.read_graphml(tmp_path / "g.graphml", node_type=int)
    assert not network.is_directed()
    np.testing.assert_allclose(nx.to_numpy_array(network, range(4)), graph.toarray())
    assert nx.get_node_attributes(network, "cluster") == {0: 0, 1: 0, 2: 1, 3: 1}
    assert list(nx.get_node_attributes(network, "label").values()) == ["<a>&", "ēst", "a\ufffdb", "=1"]
