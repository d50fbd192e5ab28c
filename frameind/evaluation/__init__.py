"""Scores of induced labels against gold ones, and the papers' analyses."""
