"""Logging a run's settings and figures, and choosing which of them may leave the machine."""
