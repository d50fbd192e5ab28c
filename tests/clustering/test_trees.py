import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse
from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist
from sklearn.metrics import adjusted_rand_score, silhouette_score

from frameind.clustering import (
    AtCount,
    AtDistance,
    BestOnLabels,
    BestSilhouette,
    bcubed_curve,
    knn_linkage,
    knn_linkage_tree,
    linkage_tree,
)
from frameind.clustering.cuts import silhouette_curve
from frameind.evaluation.metrics import score

FORMS = [np.asarray, sparse.csr_matrix]
METRICS = {"cosine": "cosine", "euclidean": "euclidean", "manhattan": "cityblock"}
GRID = [(m, linkage) for m in METRICS for linkage in ("average", "complete", "single", "weighted")]


def scipys(vectors):
    return hierarchy.linkage(vectors, "average", "cosine")


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(("metric", "linkage"), [*GRID, ("euclidean", "ward")])
def test_the_exact_tree_equals_scipys(metric, linkage, form, blobs):
    vectors, _ = blobs(300, noise=1)
    expected = hierarchy.linkage(pdist(vectors, METRICS[metric]), linkage)
    np.testing.assert_allclose(linkage_tree(form(vectors), metric, linkage), expected, atol=1e-9)


@pytest.mark.parametrize("form", FORMS)
def test_over_the_complete_graph_the_tree_is_exact(form, blobs):
    vectors, _ = blobs(80, noise=1)
    np.testing.assert_allclose(knn_linkage_tree(form(vectors), 79), scipys(vectors), atol=1e-5)


@pytest.mark.parametrize("form", FORMS)
def test_over_a_sparse_graph_the_clusters_are_scipys(form, blobs, monkeypatch):
    monkeypatch.setattr(knn_linkage, "EDGES", 0)
    vectors, _ = blobs(1500, centres=40, noise=0.9)
    tree, exact = knn_linkage_tree(form(vectors), 20), scipys(vectors)
    assert hierarchy.is_valid_linkage(tree) and hierarchy.is_monotonic(tree)
    for count in (40, 150, 700):
        assert score(AtCount(count)(exact), AtCount(count)(tree))["bcubed_f1"] > 97


@pytest.mark.parametrize("make", [linkage_tree, knn_linkage_tree])
def test_duplicates_merge_at_zero_however_many(make, blobs):
    copies = np.arange(900) % 3
    vectors = blobs(3, noise=2)[0][copies]
    assert np.array_equal(AtDistance(0)(make(vectors)), copies)
    assert np.array_equal(BestSilhouette()(make(vectors), vectors), copies)


@given(st.lists(st.tuples(*[st.integers(-1, 1)] * 3), min_size=2, max_size=25), st.integers(1, 4))
def test_ties_and_zero_rows_still_give_a_whole_tree(rows, k):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(knn_linkage, "EDGES", 0)
        tree = knn_linkage_tree(np.array(rows, float), k)
    assert hierarchy.is_valid_linkage(tree) and hierarchy.is_monotonic(tree) and tree[-1, 3] == len(rows)


def test_counts_and_distances_cut_like_fcluster(blobs):
    tree = scipys(blobs(60, noise=1)[0])
    for count in (1, 2, 17, 59):
        assert adjusted_rand_score(hierarchy.fcluster(tree, count, "maxclust"), AtCount(count)(tree)) == 1
    assert AtCount(100)(tree).tolist() == list(range(60))
    for distance in (0, tree[20, 2], 0.7, 3):
        expected = hierarchy.fcluster(tree, distance, "distance")
        assert adjusted_rand_score(expected, AtDistance(distance)(tree)) == 1


@pytest.mark.parametrize("metric", METRICS)
def test_the_silhouette_of_every_cut_equals_scikit_learns(metric, blobs):
    vectors = blobs(40, noise=0.8)[0].astype(float)
    tree = linkage_tree(vectors, metric)
    expected = [silhouette_score(vectors, AtCount(count)(tree), metric=metric) for count in range(2, 40)]
    np.testing.assert_allclose(silhouette_curve(tree, vectors, 39, metric, 40), expected, atol=1e-7)
    assert BestSilhouette(metric=metric)(tree, vectors).max() + 1 == 2 + np.argmax(expected)
    assert BestSilhouette(4, metric)(tree, vectors).max() + 1 == 2 + np.argmax(expected[:3])


def test_a_sampled_silhouette_finds_clear_clusters(blobs):
    vectors, gold = blobs(600)
    assert adjusted_rand_score(gold, BestSilhouette(sample=100)(scipys(vectors), vectors)) == 1


def test_the_score_of_every_cut_equals_the_scorers(blobs):
    vectors, gold = blobs(70, noise=1.3)
    labelled = np.arange(70) % 3 > 0
    tree, known = scipys(vectors), np.where(labelled, gold, -1)
    expected = [score(gold[labelled], cut[labelled])["bcubed_f1"] for cut in hierarchy.cut_tree(tree).T]
    np.testing.assert_allclose(bcubed_curve(tree, known), expected)
    best = BestOnLabels()(tree, vectors, known)
    assert score(gold[labelled], best[labelled])["bcubed_f1"] == pytest.approx(max(expected))
