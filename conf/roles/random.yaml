_target_: frameind.roles.baselines.Random
count: 32 # The gold roles of the SemEval test set.
seed: ${seed}
