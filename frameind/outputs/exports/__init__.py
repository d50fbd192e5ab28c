"""A lexicon and its annotations in other programs' formats."""
