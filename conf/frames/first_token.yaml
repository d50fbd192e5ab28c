_target_: frameind.frames.baselines.FirstToken
