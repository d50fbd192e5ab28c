_target_: own_parts.Initials
