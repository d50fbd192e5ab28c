# Combined2 of Arefyev et al. (2019), section 3.4.
defaults:
  - /features@dense: granny_dense
  - /clusterer@group: grid_search
  - /features@sparse: substitutes
  - /clusterer@split: agglomerative
  - _self_

_target_: frameind.frames.granny.Combined
dense:
  context: 7
sparse:
  context: 2
min_size: 20
one_verb: true
