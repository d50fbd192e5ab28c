"""Text in, a semantic frame lexicon out."""
