# GRANNy's second phase. The paper splits into "a small number of clusters", and names no limit.
_target_: frameind.clustering.Agglomerative
metric: cosine # cosine, euclidean or manhattan
linkage: average # average, complete, single, weighted or ward
cut: silhouette # distance, count, silhouette, or dev for the best score on data.dev
distance: 0.5 # for cut=distance
count: null # for cut=count
max_count: 5 # for cut=silhouette
