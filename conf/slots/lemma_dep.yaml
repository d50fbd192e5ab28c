_target_: frameind.roles.baselines.LemmaDep
