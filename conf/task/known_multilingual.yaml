# @package _global_
# The known frames for other languages, which are tuned on English alone.
defaults:
  - known
  - _self_

task:
  base: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
  blocks: 6
  schedule:
    examples: 50000
    checkpoints: 5
    learning_rate: 1.5e-4
