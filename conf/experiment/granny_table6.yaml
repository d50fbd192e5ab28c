# @package _global_
# Table 6 of Arefyev et al. (2019), a job for each row. The paper's layer n is our n + 1.
# The second job is the whole head, and its pass of the encoder serves all the others.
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
        {also_cache:[1,2,3,5,7]},
        {training:{features:{without:[designed]}}},
        {training:{features:{without:[verb,argument]}}},
        {training:{features:{without:[argument]}}},
        {training:{features:{without:[verb]}}},
        {training:{features:{without:[verb_input_rel]}}},
        {training:{features:{without:[by_between]}}},
        {training:{features:{without:[arg_is_left]}}},
        {training:{features:{layers:[1,2]}}},
        {training:{features:{layers:[1]}}},
        {training:{features:{layers:[2]}}},
        {training:{features:{layers:[3]}}},
        {training:{features:{layers:[5]}}},
        {training:{features:{layers:[12]}}},
        {training:{features:{layers:[11,12]}}},
        {training:{features:{layers:[11]}}},
        {training:{features:{layers:[7]}}},
        {training:{features:{layers:[9]}}}
