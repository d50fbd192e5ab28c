# @package _global_
# The baseline Dep + PoS, of Ribeiro et al. (2019).
defaults:
  - override /frames: lemma
  - override /slots: none
  - override /roles: dep_pos
  - override /lexicon: none
