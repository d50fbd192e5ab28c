# @package _global_
# Combined, of Arefyev et al. (2019).
defaults:
  - override /encoder: bert
  - override /pattern: then
  - override /frames: granny_combined
  - override /roles: none
  - override /slots: none
