# Switches this stage off.
