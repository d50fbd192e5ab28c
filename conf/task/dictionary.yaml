# @package _global_
# Builds the dictionary of English senses. docs/training.md explains each key.
defaults:
  - override /data: framenet_fulltext
  - _self_

data:
  split: train # the only running text that is learnt
  parse: false
task:
  _target_: frameind.training.dictionary.task.DictionaryTraining
  source: ${data}
  treebank: UD_English-EWT
  propbank: propbank-release
  rolesets: propbank-frames
  nltk: nltk_data/corpora
  base: sentence-transformers/all-MiniLM-L6-v2
  blocks: 2 # the upper ones, which are tuned
  hide: 5 # no weight is fitted on one frame in five, so that those can stand for new ones
  resume: null # the folder of a run that was cut off
  schedule:
    _target_: frameind.training.known.lessons.Course
    examples: 130000
    checkpoints: 5
    batch_size: 64
    learning_rate: 5e-4
    seed: ${seed}
