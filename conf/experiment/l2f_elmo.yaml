# @package _global_
# The system that Ribeiro et al. (2019) submitted. ELMo's last layer is the sum of the others.
defaults:
  - override /encoder: elmo
  - override /frames: l2f
  - override /slots: roles
  - override /roles: l2f
