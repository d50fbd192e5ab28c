# The bundled demo corpus.
defaults:
  - _keys
  - _self_

reader:
  path: frameind.formats.demo.read
