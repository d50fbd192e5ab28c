defaults:
  - _self_
  - run
  - pattern: then
  - frames: default
  - slots: default
  - roles: default # After slots, so that an option of it can choose them.
  - lexicon: default
  - experiment: null

known: auto # framenet, none, or a path; docs/known.md says what auto takes
