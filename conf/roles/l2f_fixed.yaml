# L2F's future work: a fixed number of roles.
defaults:
  - /features: l2f
  - /clusterer: kmeans
  - _self_

_target_: frameind.induction.frames.cluster.Cluster
features:
  of: argument
clusterer:
  n_clusters: 6
