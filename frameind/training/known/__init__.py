"""Building the known frames from FrameNet."""
