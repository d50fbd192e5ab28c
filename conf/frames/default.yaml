# The senses of each lemma first, and then frames across lemmas. docs/methods.md explains each key.
_target_: frameind.induction.frames.default.SensesThenFrames
granularity: 1 # above 1 for finer frames, below 1 for coarser ones
split: 0.45 # a higher value splits more lemmas into senses, and 0 none
blend: 0 # how far a sense moves back towards its lemma's mean
companion: auto # the model for the verbs' vectors: auto, a hub id or folder, or null for the encoder
whiten: true
neighbours: 20
pattern_text: ${pattern.text}
pattern_language: ${pattern.language}
verb:
  _target_: frameind.induction.frames.default.Sample
  weight: 1
  sample: 100 # uses of each lemma
mask:
  _target_: frameind.induction.frames.default.Sample
  weight: 0.5
  sample: 20
pattern:
  _target_: frameind.induction.frames.default.Sample
  weight: 0.05
  sample: 5
