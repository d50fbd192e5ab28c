"""All that is particular to a language, a module each."""
