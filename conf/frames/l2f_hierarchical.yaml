defaults:
  - l2f
  - _self_

clusterer:
  depth: 2
