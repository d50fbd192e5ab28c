# The original model of Peters et al. (2018). Each file may be a path or a URL.
# Layer 0 is the characters' vector, 1 and 2 are the LSTMs, and the last layer, 3, is their sum.
_target_: frameind.encoders.elmo.Elmo
options: https://allennlp.s3.amazonaws.com/models/elmo/2x4096_512_2048cnn_2xhighway/elmo_2x4096_512_2048cnn_2xhighway_options.json
weights: https://allennlp.s3.amazonaws.com/models/elmo/2x4096_512_2048cnn_2xhighway/elmo_2x4096_512_2048cnn_2xhighway_weights.hdf5
cache_dir: ${cache_dir}
