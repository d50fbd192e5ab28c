# Metric learning for frames=learned. docs/training.md explains each key.
defaults:
  - /frames@method: learned
  - _self_

_target_: frameind.training.frames.FrameTraining
base: auto # the model to tune: auto for the default method's companion, or a hub id or folder
blocks: 4
window: 8 # words on each side of the verb
resume: null # the folder of a run that was cut off
schedule:
  _target_: frameind.training.schedule.Schedule
  epochs: 4
  patience: 2
  examples: 5000 # in each epoch
  batch_size: 32
  learning_rate: 1e-4
  masked: 0.3
  scale: 16
  seed: ${seed}
