"""Building the table of English event nouns."""
