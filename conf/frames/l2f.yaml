# Ribeiro et al. (2019), section 3.1.
defaults:
  - /features: l2f
  - /clusterer: threshold_whispers
  - _self_

_target_: frameind.induction.frames.cluster.Cluster
