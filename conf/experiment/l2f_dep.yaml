# @package _global_
# The baselines Lemma, Lemma + Dep and Dep, of Ribeiro et al. (2019).
defaults:
  - override /frames: lemma
  - override /slots: lemma_dep
  - override /roles: dep
  - override /lexicon: none
