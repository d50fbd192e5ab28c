"""What the pronouns of an English document stand for."""
