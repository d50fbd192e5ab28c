"""Building the model of English event nouns."""
