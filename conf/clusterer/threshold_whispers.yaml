# L2F: Chinese Whispers on the pairs closer than mean_weight * mean + std_weight * standard deviation.
_target_: frameind.clustering.ThresholdWhispers
mean_weight: 0.5
std_weight: 0.5
weight: distance # distance, as in the paper, or similarity
iterations: 20
depth: 1 # each further level clusters every cluster again
seed: ${seed}
