# @package _global_
# The head that `train.py task=roles` saved. The slots reuse its labels.
defaults:
  - override /slots: roles

roles:
  _target_: frameind.induction.roles.classifier.Classifier
  model: null
