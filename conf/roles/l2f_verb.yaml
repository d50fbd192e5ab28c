# L2F with the verb's vector beside the argument's.
defaults:
  - /features@features.parts.argument: l2f
  - /features@features.parts.verb: l2f
  - /clusterer: threshold_whispers
  - _self_

_target_: frameind.induction.frames.cluster.Cluster
features:
  _target_: frameind.features.Mixture
  parts:
    argument: {of: argument}
    verb: {of: governor}
  weights: {argument: 1, verb: 1}
clusterer:
  mean_weight: 1
  std_weight: -1.5
