"""``train.py task=reader``: the corpora that the English reader learns from, and its training."""
