defaults:
  - _self_
  - run
  - pattern: then
  - analysis: max_f1
  - experiment: null
