# Dense_ctx7+maxsil of Arefyev et al. (2019), table 2.
defaults:
  - /features: granny_dense
  - /clusterer: agglomerative
  - _self_

_target_: frameind.induction.frames.cluster.Cluster
features:
  context: 7
