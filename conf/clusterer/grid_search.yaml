# GRANNy: the distance, linkage and count with the best B-cubed F1 on data.dev.
_target_: frameind.clustering.GridSearch
metrics: [cosine, euclidean, manhattan]
linkages: [average, complete, single, ward]
