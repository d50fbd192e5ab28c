# Dense_ctx7+ss of Arefyev et al. (2019), table 2: the first phase of Combined2.
defaults:
  - granny_dense
  - _self_

features:
  context: 7
