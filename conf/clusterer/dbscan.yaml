# Each noise point becomes a cluster of its own.
_target_: sklearn.cluster.DBSCAN
eps: 0.3
min_samples: 2
metric: cosine
