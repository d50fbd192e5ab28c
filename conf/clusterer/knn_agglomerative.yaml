# Cosine average linkage over the kNN graph, for input of any size.
_target_: frameind.clustering.Agglomerative
k: 20
backend: auto # auto, faiss or torch
cut: silhouette # distance, count, silhouette, or dev for the best score on data.dev
distance: 0.5 # for cut=distance
count: null # for cut=count
max_count: null # for cut=silhouette
