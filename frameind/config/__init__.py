"""From conf/ and a user's overrides to the objects of a run, for the command line and Python alike."""
