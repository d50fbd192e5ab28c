defaults:
  - /roles@method: signature
  - _self_

_target_: frameind.roles.baselines.FromRoles
