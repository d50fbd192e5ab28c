# @package _global_
# Builds the English reader. docs/training.md explains each key.
defaults:
  - override /data: framenet_fulltext
  - _self_

data:
  split: train # the only running text that is learnt
  parse: false
task:
  _target_: frameind.training.reader.task.ReaderTraining
  source: ${data}
  treebank: UD_English-EWT
  propbank: propbank-release
  litbank: litbank
  nltk: nltk_data/corpora
  base: sentence-transformers/all-MiniLM-L6-v2
  blocks: 5 # the upper ones, which are tuned
  hide: null # 5 leaves out one frame in five
  resume: null # the folder of a run that was cut off
  schedule:
    _target_: frameind.training.known.lessons.Course
    examples: 180000
    checkpoints: 10
    batch_size: 560 # subwords
    learning_rate: 3e-4
    seed: ${seed}
