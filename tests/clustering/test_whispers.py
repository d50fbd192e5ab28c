import chinese_whispers as package
import networkx as nx
import numpy as np
import pytest
from scipy import sparse
from sklearn.metrics import adjusted_rand_score

from frameind.clustering import chinese_whispers, knn_graph, whispers
from frameind.errors import InputError

WEIGHTINGS = ["top", "linear", "log"]


def theirs(graph, **options):
    network = package.chinese_whispers(nx.from_scipy_sparse_array(graph), **options)
    return [label for _, label in network.nodes(data="label")]


@pytest.mark.parametrize("weighting", WEIGHTINGS)
def test_clear_clusters_equal_the_packages(weighting, blobs):
    graph = knn_graph(blobs(200, centres=6)[0], 20)
    expected = theirs(graph, weighting=weighting, seed=0)
    assert adjusted_rand_score(expected, chinese_whispers(graph, weighting=weighting)) == 1


def test_noisy_clusters_are_as_good_as_the_packages(blobs):
    vectors, gold = blobs(400, centres=15, noise=1.1)
    graph = knn_graph(vectors, 8)
    ours = np.mean([adjusted_rand_score(gold, chinese_whispers(graph, seed=seed)) for seed in range(20)])
    expected = np.mean([adjusted_rand_score(gold, theirs(graph, seed=seed)) for seed in range(8)])
    assert 0.5 < expected < 0.98
    assert ours == pytest.approx(expected, abs=0.03)


@pytest.mark.parametrize("weighting", WEIGHTINGS)
def test_every_final_label_wins_the_packages_vote(weighting):
    network = nx.barabasi_albert_graph(300, 2, seed=0)
    weights = np.random.default_rng(0).random(len(network.edges))
    nx.set_edge_attributes(network, dict(zip(network.edges, weights, strict=True)), "weight")
    labels = chinese_whispers(network, iterations=200, weighting=weighting)
    assert 5 < labels.max() < 150
    for node in network:
        votes = np.zeros(len(network))
        for other in network[node]:
            votes[labels[other]] += package.WEIGHTING[weighting](network, node, other)
        assert votes.argmax() == labels[node]


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("weighted", [False, True], ids=["with ties", "weighted"])
def test_skipping_settled_nodes_changes_nothing(seed, weighted, monkeypatch):
    half = sparse.random(300, 300, 0.008, "csr", rng=seed)
    graph = half + half.T if weighted else (half + half.T).sign()
    assert whispers._is_mutual(graph.indptr, graph.indices)
    assert not whispers._is_mutual(half.indptr, half.indices)
    labels = chinese_whispers(graph, seed=seed)
    monkeypatch.setattr(whispers, "_is_mutual", lambda *_: False)
    assert np.array_equal(chinese_whispers(graph, seed=seed), labels)


def test_a_label_travels_along_edges_that_have_no_reverse():
    chain = sparse.eye(12, k=1, format="csr")
    assert chinese_whispers(chain).tolist() == [0] * 12


def test_the_seed_alone_decides():
    ring = nx.cycle_graph(100)
    state = np.random.get_state()[1].copy()
    assert np.array_equal(chinese_whispers(ring, seed=1), chinese_whispers(ring, seed=1))
    assert not np.array_equal(chinese_whispers(ring, seed=1), chinese_whispers(ring, seed=2))
    assert np.array_equal(np.random.get_state()[1], state)


def test_a_tie_goes_either_way():
    network = nx.to_scipy_sparse_array(nx.barbell_graph(6, 1), range(13))
    sides = {labels[6] == labels[0] for labels in (chinese_whispers(network, seed=s) for s in range(20))}
    assert sides == {True, False}


def test_a_networkx_graph_gives_labels_in_its_node_order():
    network = nx.Graph()
    network.add_nodes_from(["rise", "alone", "build", "climb", "make"])
    network.add_edges_from([("rise", "climb"), ("make", "build"), ("rise", "make", {"weight": 0.1})])
    assert chinese_whispers(network).tolist() == [0, 1, 2, 0, 2]
    assert chinese_whispers(network, iterations=0).tolist() == [0, 1, 2, 3, 4]
    assert not nx.get_node_attributes(network, "label")
    assert chinese_whispers(nx.Graph()).tolist() == []


@pytest.mark.parametrize(
    ("graph", "message"), [(np.ones((2, 3)), "square"), (sparse.csr_matrix([[0, np.nan], [1, 0]]), "NaN")]
)
def test_a_bad_graph_is_refused(graph, message):
    with pytest.raises(InputError, match=message):
        chinese_whispers(graph)
