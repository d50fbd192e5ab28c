"""``train.py task=known``: the known frames and their encoder, built from FrameNet."""
