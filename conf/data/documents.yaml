# PDF, Word, HTML, Markdown and plain text: each file is a document.
defaults:
  - _keys
  - _self_

reader:
  path: frameind.formats.documents.read
