# @package _global_
# ELMo + Verb, in table 1 of Ribeiro et al. (2019).
defaults:
  - override /encoder: elmo
  - override /frames: l2f
  - override /slots: roles
  - override /roles: l2f_verb
