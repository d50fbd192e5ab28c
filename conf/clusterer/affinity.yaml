_target_: sklearn.cluster.AffinityPropagation
damping: 0.9
max_iter: 500
preference: null # the median similarity; a lower one gives fewer clusters
random_state: ${seed}
