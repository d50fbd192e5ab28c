_target_: frameind.induction.roles.baselines.Dep
pos: true
