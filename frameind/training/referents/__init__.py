"""Learning from LitBank what pronouns stand for."""
