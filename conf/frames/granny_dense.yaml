# Dense_ctx0+ss of Arefyev et al. (2019), table 2.
defaults:
  - /features: granny_dense
  - /clusterer: grid_search
  - _self_

_target_: frameind.induction.frames.cluster.Cluster
