# @package _global_
# Table 2 of Arefyev et al. (2019), a job for each row.
defaults:
  - override /roles: none
  - override /slots: none
  - override /lexicon: none

hydra:
  mode: MULTIRUN
  sweeper:
    params:
      frames: first_token,granny_dense,granny_combined,granny_sell,granny_dense_ctx7,granny,granny_maxsil
