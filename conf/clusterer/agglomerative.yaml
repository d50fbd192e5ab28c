# Exact agglomerative clustering. Memory grows with the square of the input.
_target_: frameind.clustering.Agglomerative
metric: cosine # cosine, euclidean or manhattan
linkage: average # average, complete, single, weighted or ward
cut: silhouette # distance, count, silhouette, or dev for the best score on data.dev
distance: 0.5 # for cut=distance
count: null # for cut=count
max_count: null # for cut=silhouette
