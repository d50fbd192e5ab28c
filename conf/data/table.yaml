# CSV, TSV or xlsx: each row is a document.
defaults:
  - _keys
  - _self_

reader:
  path: frameind.formats.table.read
