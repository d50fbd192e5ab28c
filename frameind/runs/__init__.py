"""The one path from a text to a run's folder: fit, label, correct and write. Commands and Python share it."""
