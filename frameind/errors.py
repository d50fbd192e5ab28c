"""The one exception for mistakes that the user can put right."""


class InputError(ValueError):
    """A bad file, option or model. The message names the cause, and commands print it without a traceback."""
