_target_: frameind.lexicon.describe.Describer
# Uses of each verb whose substitutes are read. Each is a pass of the encoder, unless the frames method needs it too.
sample: 3
