defaults:
  - _self_
  - run
  - task: roles
  - experiment: null
