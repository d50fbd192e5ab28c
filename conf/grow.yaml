defaults:
  - _self_
  - run
  - engine: pool
  - override encoder: null

# Typed as lexicon=FOLDER: the folder of a run, whose text comes along, or of a lexicon alone.
lexicon:
  path: null

# The lexicon knows its encoder. Name one only if that has moved, or is a class of your own.
encoder:
  name: null

outputs: all # Or a list, such as [lexicon,annotations,events] or [-framenet].

# How a large text is cut and shared; docs/running.md explains the keys.
parts:
  _target_: frameind.parsing.parts.Sizes
  characters: 500000
  whole: 2000000
  processes: null
