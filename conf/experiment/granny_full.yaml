# @package _global_
# All three tasks as in Arefyev et al. (2019): Combined2, and the role head trained on data.dev.
defaults:
  - override /encoder: bert
  - override /pattern: then
  - override /frames: granny
  - override /slots: roles
  - override /roles: granny
