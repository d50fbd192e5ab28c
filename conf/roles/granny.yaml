# The role head of Arefyev et al. (2019), section 4, trained on data.dev within the run.
defaults:
  - /task@training: roles
  - _self_

_target_: frameind.training.granny.Granny
also_cache: [] # layers that later jobs of a sweep will read
