# A slot is a role within a frame, as in both papers.
_target_: frameind.induction.roles.baselines.FromRoles
