# @package _global_
# Table 4 of Arefyev et al. (2019), a job for each row.
defaults:
  - override /frames: lemma
  - override /slots: none
  - override /roles: granny
  - override /lexicon: none

hydra:
  mode: MULTIRUN
  sweeper:
    params:
      roles: >-
        dep,
        granny,
        {training:{features:{without:[designed]}}},
        {training:{features:{without:[verb,argument]}}}
