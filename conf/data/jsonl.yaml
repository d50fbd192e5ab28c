# JSON Lines: a sentence or a document on each line.
defaults:
  - _keys
  - _self_

reader:
  path: frameind.formats.jsonl.read
