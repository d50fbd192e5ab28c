# Substitutes alone, as in Arefyev et al. (2019), table 1.
defaults:
  - /features: substitutes
  - /clusterer: grid_search
  - _self_

_target_: frameind.induction.frames.cluster.Cluster
clusterer:
  metrics: [cosine]
  linkages: [average]
