# @package _global_
# Substitutes alone, of Arefyev et al. (2019).
defaults:
  - override /encoder: bert
  - override /pattern: then
  - override /frames: granny_sparse
  - override /roles: none
  - override /slots: none
