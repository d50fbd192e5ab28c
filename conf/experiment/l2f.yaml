# @package _global_
# Ribeiro et al. (2019), with BERT-large.
defaults:
  - override /encoder: bert_large
  - override /frames: l2f
  - override /slots: roles
  - override /roles: l2f
