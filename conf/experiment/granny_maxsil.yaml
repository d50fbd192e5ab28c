# @package _global_
# Dense_ctx7+maxsil, of Arefyev et al. (2019).
defaults:
  - override /encoder: bert
  - override /pattern: then
  - override /frames: granny_maxsil
  - override /roles: none
  - override /slots: none
