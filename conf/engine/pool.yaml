# Processes on this machine. parts.processes and trainer.devices say how many.
_target_: frameind.engine.open_engine
_partial_: true
dask: false
address: null # of a running Dask scheduler, to use its workers instead
timeout: 600 # seconds to wait while a cluster has no worker
