# The demo without a path; else the extension or the folder's layout picks the reader.
defaults:
  - _keys
  - _self_

reader:
  path: frameind.formats.auto.read
