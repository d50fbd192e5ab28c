# Combined of Arefyev et al. (2019), section 3.4.
defaults:
  - granny
  - _self_

dense:
  context: 0
sparse:
  context: 0
split:
  cut: count
  count: 2
  max_count: null
min_size: 2
one_verb: false
