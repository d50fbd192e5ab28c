# FrameNet 1.7's running text.
defaults:
  - _keys
  - _self_

reader:
  path: frameind.formats.framenet.read_fulltext
