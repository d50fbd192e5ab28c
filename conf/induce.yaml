defaults:
  - _self_
  - run
  - engine: pool
  - pattern: default
  - frames: default
  - slots: default
  - roles: default # After slots, so that an option of it can choose them.
  - lexicon: default
  - experiment: null

known: auto # framenet, none, or a path; docs/methods.md says what auto takes

outputs: all # Or a list, such as [lexicon,annotations,events] or [-framenet].

# How a large text is cut and shared; docs/running.md explains the keys.
parts:
  _target_: frameind.parsing.parts.Sizes
  characters: 500000
  whole: 2000000
  uses: 100000
  processes: null
