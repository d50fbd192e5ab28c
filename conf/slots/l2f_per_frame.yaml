# L2F's future work: the arguments of each frame are clustered by themselves.
defaults:
  - /features: l2f
  - /clusterer: threshold_whispers
  - _self_

_target_: frameind.induction.roles.per_frame.PerFrame
features:
  of: argument
clusterer:
  mean_weight: 1
  std_weight: -0.5
