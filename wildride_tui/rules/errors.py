"""The one family of errors."""


class WildRideError(Exception):
    """A mistake in the input. The message names the cause and is fit to show as it is."""
