# @package _global_
# L2F, applied again within each frame.
defaults:
  - override /encoder: bert_large
  - override /frames: l2f_hierarchical
  - override /slots: roles
  - override /roles: l2f
