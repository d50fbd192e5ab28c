# The default method, with the verbs' vectors and the cut from `train.py task=frames`.
defaults:
  - default
  - _self_

_target_: frameind.frames.learned.Learned
model: null
