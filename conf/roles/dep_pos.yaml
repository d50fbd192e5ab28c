_target_: frameind.roles.baselines.Dep
pos: true
