"""A text's plain words, without markup and typesetting, and the way back to the user's offsets."""
