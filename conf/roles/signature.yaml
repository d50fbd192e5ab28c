# The relation with passives undone, and the preposition.
_target_: frameind.roles.baselines.Signature
