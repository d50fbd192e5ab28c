# FrameNet 1.7's exemplars, 20 for each frequent verb unit.
defaults:
  - _keys
  - _self_

reader:
  path: frameind.formats.framenet.read_exemplars
