_target_: frameind.induction.roles.baselines.Random
count: 32 # The gold roles of the SemEval test set.
seed: ${seed}
