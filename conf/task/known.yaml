# @package _global_
# Builds the English known frames from FrameNet 1.7. docs/training.md explains each key.
defaults:
  - override /data: framenet_fulltext
  - _self_

data:
  split: dev # the only running text that is read
  parse: true
task:
  _target_: frameind.training.known.task.KnownTraining
  source: ${data}
  base: sentence-transformers/all-MiniLM-L6-v2
  blocks: 5 # the upper ones, which are tuned
  hide: null # 5 leaves out one frame in five
  resume: null # the folder of a run that was cut off
  schedule:
    _target_: frameind.training.known.lessons.Course
    examples: 130000
    checkpoints: 13
    batch_size: 32
    learning_rate: 2.5e-4
    seed: ${seed}
