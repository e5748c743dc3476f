"""The one family of errors."""


class WildRideError(Exception):
    """A mistake in the input. The message names the cause and is fit to show as it is."""


class NoSuchSeat(WildRideError, IndexError):
    """Also an IndexError, which is what a program may be catching."""
