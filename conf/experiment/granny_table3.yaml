# @package _global_
# Table 3 of Arefyev et al. (2019): the pattern and the context of Combined2's second phase.
defaults:
  - override /frames: granny
  - override /roles: none
  - override /slots: none
  - override /lexicon: none

hydra:
  mode: MULTIRUN
  sweeper:
    params:
      frames.sparse: >-
        {pattern:T and then _,context:2},
        {pattern:T and _,context:2},
        {pattern:_,context:2},
        {pattern:T,context:2},
        {pattern:T and then _,context:0},
        {pattern:T and then _,context:1},
        {pattern:T and then _,context:3},
        {pattern:T and then _,context:5},
        {pattern:T and then _,context:7}
