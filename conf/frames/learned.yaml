# The default method, with the verbs' vectors and the cut from `train.py task=frames`.
defaults:
  - default
  - _self_

_target_: frameind.induction.frames.learned.Learned
model: null
# Tuned vectors need no whitening, and can bear finer senses.
split: 0.8
blend: 0.6
whiten: false
verb:
  weight: 2
