_target_: frameind.induction.roles.baselines.LemmaDep
