# @package _global_
# A Dask cluster on this machine, with a worker for each GPU, or the one at engine.address.
defaults:
  - pool@engine
  - _self_

engine:
  dask: true

trainer:
  devices: auto
