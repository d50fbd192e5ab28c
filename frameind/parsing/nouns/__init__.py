"""Event nouns: which nouns of a sentence are predicates, and their arguments."""
