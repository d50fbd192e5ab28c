# @package _global_
# The random baselines of Ribeiro et al. (2019), with as many clusters as the SemEval test set has.
defaults:
  - override /frames: random
  - override /slots: random
  - override /roles: random
  - override /lexicon: none
