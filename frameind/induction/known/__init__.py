"""Frames that are known before a corpus is read: FrameNet's, and the user's own."""
