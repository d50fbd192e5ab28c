defaults:
  - _self_
  - run
  - override encoder: null

# Typed as lexicon=FOLDER: the folder of a run, whose text comes along, or of a lexicon alone.
lexicon:
  path: null

# The lexicon knows its encoder. Name one only if that has moved, or is a class of your own.
encoder:
  name: null
