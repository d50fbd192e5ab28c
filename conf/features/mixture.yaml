defaults:
  - hidden@parts.hidden
  - substitutes@parts.substitutes
  - _self_

_target_: frameind.features.Mixture
weights: {hidden: 1, substitutes: 1}
