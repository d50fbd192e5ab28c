defaults:
  - /roles@method: random
  - _self_

_target_: frameind.induction.roles.baselines.FromRoles
method:
  count: 3 # In each frame. The SemEval test set has 436 gold slots in 149 frames.
