defaults:
  - _self_
  - run
  - pattern: then
  - frames: default
  - roles: none
  - slots: none
  - lexicon: none
  - experiment: null
