defaults:
  - /roles@method: signature
  - _self_

_target_: frameind.induction.roles.baselines.FromRoles
