_target_: frameind.frames.baselines.Lemma
