defaults:
  - _self_
  - run
  - engine: pool
  - override encoder: null

# Typed as lexicon=FOLDER: a run to teach from its corrections. With data.path alone, a new one is started.
lexicon:
  path: null

# The lexicon knows its encoder. Name one only if that has moved, or is a class of your own.
encoder:
  name: null

outputs: all # Or a list, such as [lexicon,annotations,events] or [-framenet].
