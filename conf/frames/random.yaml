_target_: frameind.induction.frames.baselines.Random
count: 149  # The gold frames of the SemEval test set.
seed: ${seed}
