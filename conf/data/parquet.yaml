# Parquet: each row is a document, or a sentence of annotations.parquet.
defaults:
  - _keys
  - _self_

reader:
  path: frameind.formats.parquet.read
