_target_: sklearn.cluster.KMeans
n_clusters: 100
n_init: 1
random_state: ${seed}
