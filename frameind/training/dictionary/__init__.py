"""``train.py task=dictionary``: the senses of English verbs, and an encoder that tells them apart."""
