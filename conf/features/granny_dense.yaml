defaults:
  - hidden
  - _self_

layers: [7]  # The paper's layer 6: it counts blocks from 0 to 11 (its table 6).
word: first
lemmatise: true
