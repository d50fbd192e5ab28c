# @package _global_
# For `frameind analyse`: table 1 of Arefyev et al. (2019).
defaults:
  - override /analysis: max_f1

analysis:
  verbs: [join, build, follow, start]
hydra:
  mode: MULTIRUN
  sweeper:
    params:
      data.split: dev,test
