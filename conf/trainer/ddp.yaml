# Every GPU of each node. Without GPUs, trainer.devices is the number of CPU ranks.
defaults:
  - auto
  - _self_

devices: auto
