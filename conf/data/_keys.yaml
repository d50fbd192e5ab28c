# The keys that every data option accepts; docs/formats.md explains them.
_target_: frameind.formats.Source
reader:
  _target_: hydra.utils.get_method
  path: ???
path: null
split: null
dev: null
encoding: null
column: null
id_column: null
sheet: null
parser: null
parse: false
language: null
sentences: null
task_1: null
task_2_1: null
task_2_2: null
nouns: null
quoting: null
