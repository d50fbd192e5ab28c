_target_: own_parts.Largest
at_most: 1000
