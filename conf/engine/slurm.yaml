# @package _global_
# A Dask cluster with a Slurm job for each worker. Dask's own jobqueue.yaml can add to the job script.
engine:
  _target_: frameind.engine.SlurmCluster
  _partial_: true
  workers: 4
  gpu: true # one for each worker
  cores: 4 # of each worker, as is the memory
  memory: 16GB
  walltime: "04:00:00"
  queue: null
  account: null
  host: null # where the nodes reach this machine; null is its host name
  timeout: 3600 # seconds to wait while no job is running

# auto would differ between this machine and the nodes.
trainer:
  precision: 32
