# Unlike pattern=then, it leaves known=auto to take FrameNet.
defaults:
  - then
