# Chinese Whispers on the kNN graph. A larger k gives larger clusters.
_target_: frameind.clustering.ChineseWhispers
k: 20
iterations: 20
weighting: top # top, linear or log
backend: auto # auto, faiss or torch
seed: ${seed}
