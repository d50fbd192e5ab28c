_target_: own_parts.Doomed
