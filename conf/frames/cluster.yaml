# Any features with any clusterer: frames=cluster features@frames.features=… clusterer@frames.clusterer=…
defaults:
  - /features: hidden
  - /clusterer: whispers
  - _self_

_target_: frameind.induction.frames.cluster.Cluster
