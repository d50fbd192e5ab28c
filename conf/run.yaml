# What every command shares.
defaults:
  - _self_
  - data: auto
  - encoder: default
  - trainer: auto
  - logger: wandb

seed: 1337
cache_dir: ${user_cache:}
cache_limit: null # such as 50GB, or none. The cache remembers it, and starts at 20GB

hydra:
  job:
    chdir: false
  run:
    dir: outputs/${now:%Y-%m-%d}/${now:%H-%M-%S-%f}
  sweep:
    dir: multirun/${now:%Y-%m-%d}/${now:%H-%M-%S-%f}
  callbacks:
    sweep:
      _target_: frameind.cli.sweep.Comparison
