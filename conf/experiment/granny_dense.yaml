# @package _global_
# Dense_ctx0+ss, of Arefyev et al. (2019).
defaults:
  - override /encoder: bert
  - override /pattern: then
  - override /frames: granny_dense
  - override /roles: none
  - override /slots: none
