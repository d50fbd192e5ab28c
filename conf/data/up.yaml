# Universal Propositions 1.0.
defaults:
  - _keys
  - _self_

reader:
  path: frameind.formats.up.read
