# The layout of SemEval-2019 Task 2.
defaults:
  - _keys
  - _self_

reader:
  path: frameind.formats.semeval.read
