# Plain text: each file is a document.
defaults:
  - _keys
  - _self_

reader:
  path: frameind.formats.text.read
