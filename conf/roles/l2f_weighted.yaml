# L2F's future work: a weighted sum of the cosine distances of each feature.
defaults:
  - l2f_verb
  - _self_

features:
  parts:
    syntax:
      _target_: frameind.features.syntax.Signatures
  weights: {argument: 1, verb: 0.25, syntax: 1}
