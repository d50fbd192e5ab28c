defaults:
  - _self_
  - run
  - pattern: then
  - task: roles
  - experiment: null
