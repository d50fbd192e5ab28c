# @package _global_
# At a lower precision, the scores of the papers' systems move by up to two points.
trainer:
  precision: 32
