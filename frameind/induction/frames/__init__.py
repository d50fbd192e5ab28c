"""Methods that group uses into frames."""
