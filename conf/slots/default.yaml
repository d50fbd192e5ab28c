# Within each frame, positions with like fillers merge. docs/methods.md explains each key.
_target_: frameind.induction.roles.slots.WithinFrames
threshold: 0.15 # a higher value gives more slots, and null keeps the positions
clash: 0.5
