# Combined2 of Arefyev et al. (2019), section 3.4.
defaults:
  - /features@dense: granny_dense
  - /clusterer@group: grid_search
  - /features@sparse: substitutes
  - /clusterer@split: granny_split
  - _self_

_target_: frameind.induction.frames.granny.Combined
dense:
  context: 7
sparse:
  context: 2
min_size: 20 # a smaller cluster stays whole
one_verb: true # so does one with several verbs
apart: [] # verbs that get a frame to themselves
