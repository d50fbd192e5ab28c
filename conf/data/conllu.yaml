# CoNLL-U: verbs and arguments come from the parse.
defaults:
  - _keys
  - _self_

reader:
  path: frameind.formats.conllu.read
