# Ribeiro et al. (2019), section 3.2: the head word's vector, and neighbours under mean - 1.5 std.
defaults:
  - /features: l2f
  - /clusterer: threshold_whispers
  - _self_

_target_: frameind.induction.frames.cluster.Cluster
features:
  of: argument
clusterer:
  mean_weight: 1
  std_weight: -1.5
