# Unlike encoder=bert, it leaves known=auto to take FrameNet.
defaults:
  - bert
