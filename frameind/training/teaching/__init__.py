"""Learning a user's own events from a few labelled sentences."""
