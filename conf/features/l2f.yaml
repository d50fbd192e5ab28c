defaults:
  - hidden
  - _self_

layers: [-1]
