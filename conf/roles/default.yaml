# Syntactic positions, with intransitive subjects sorted by vectors. docs/methods.md explains each key.
_target_: frameind.induction.roles.default.AgentsAndThemes
argument_weight: 1
verb_weight: 0.5
