"""Graphs, trees and clusterers: arrays in, labels out."""

from frameind.clustering.adapter import cluster
from frameind.clustering.clusterers import Agglomerative, ChineseWhispers, GridSearch, ThresholdWhispers
from frameind.clustering.cuts import AtCount, AtDistance, BestOnLabels, BestSilhouette, bcubed_curve
from frameind.clustering.distances import distance_moments
from frameind.clustering.graphs import knn_graph, threshold_graph, write_graphml
from frameind.clustering.knn_linkage import knn_linkage_tree
from frameind.clustering.linkage import linkage_tree
from frameind.clustering.search import nearest
from frameind.clustering.whispers import chinese_whispers

__all__ = [
    "Agglomerative",
    "AtCount",
    "AtDistance",
    "BestOnLabels",
    "BestSilhouette",
    "ChineseWhispers",
    "GridSearch",
    "ThresholdWhispers",
    "bcubed_curve",
    "chinese_whispers",
    "cluster",
    "distance_moments",
    "knn_graph",
    "knn_linkage_tree",
    "linkage_tree",
    "nearest",
    "threshold_graph",
    "write_graphml",
]
