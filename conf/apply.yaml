defaults:
  - _self_
  - run
  - engine: pool
  - override encoder: null

# Typed as lexicon=FOLDER: the lexicon's folder, or that of the run that made it.
lexicon:
  path: null

# The lexicon knows its encoder. Name one only if that has moved, or is a class of your own.
encoder:
  name: null

outputs: all # Or a list, such as [lexicon,annotations,events] or [-framenet].

# How a large text is cut and shared; docs/running.md explains the keys.
parts:
  _target_: frameind.parsing.parts.Sizes
  characters: 150000
  whole: 150000
  processes: null
