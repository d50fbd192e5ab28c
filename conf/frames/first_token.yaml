_target_: frameind.induction.frames.baselines.FirstToken
