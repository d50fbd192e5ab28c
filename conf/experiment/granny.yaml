# @package _global_
# Combined2, of Arefyev et al. (2019).
defaults:
  - override /encoder: bert
  - override /pattern: then
  - override /frames: granny
  - override /roles: none
  - override /slots: none
