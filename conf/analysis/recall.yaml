# Recall for synonyms and homonyms by the number of clusters: Arefyev et al. (2019), figure 1.
defaults:
  - /features@features.dense: granny_dense
  - /features@features.sparse: substitutes
  - _self_

_target_: frameind.evaluation.analyses.Recall
metric: cosine
linkage: average
