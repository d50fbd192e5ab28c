# @package _global_
# For `frameind analyse`: figure 1 of Arefyev et al. (2019).
defaults:
  - /features@analysis.features.dense_ctx7: granny_dense
  - override /analysis: recall
  - _self_

analysis:
  features:
    dense_ctx7:
      context: 7
