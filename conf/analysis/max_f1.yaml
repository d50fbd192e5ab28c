# The best B-cubed F1 of any distance, linkage and cut: Arefyev et al. (2019), table 1.
defaults:
  - /features@features.dense: granny_dense
  - /features@features.sparse: substitutes
  - _self_

_target_: frameind.evaluation.analyses.MaxF1
verbs: null # by default, the four whose second frame is commonest
metrics: [cosine, euclidean, manhattan]
linkages: [average, complete, single, ward]
