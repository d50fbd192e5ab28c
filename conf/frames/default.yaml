defaults:
  - /features: mixture
  - /clusterer: whispers
  - _self_

_target_: frameind.frames.cluster.Cluster
