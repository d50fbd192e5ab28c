# Combined+sep. sell of Arefyev et al. (2019), table 2: a correction made after a look at the test clusters.
defaults:
  - granny_combined
  - _self_

apart: [sell]
