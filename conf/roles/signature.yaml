# The relation with passives undone, and the preposition.
_target_: frameind.induction.roles.baselines.Signature
