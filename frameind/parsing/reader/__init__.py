"""The English reader: one small network that finds sentences, tags, trees, events and their arguments."""
