defaults:
  - _self_
  - run
  - override encoder: null

# Typed as lexicon=FOLDER: the lexicon's folder, or that of the run that made it.
lexicon:
  path: null

# The lexicon knows its encoder. Name one only if that has moved, or is a class of your own.
encoder:
  name: null
