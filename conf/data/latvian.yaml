# Latvian FrameNet.
defaults:
  - _keys
  - _self_

reader:
  path: frameind.formats.latvian.read
