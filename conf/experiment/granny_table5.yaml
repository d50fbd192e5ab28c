# @package _global_
# For `frameind analyse`: table 5 of Arefyev et al. (2019).
defaults:
  - override /analysis: substitutes

analysis:
  verbs: [build, follow, join]
