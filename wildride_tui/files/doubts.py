"""Input that has been taken one way, but may have been meant another."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager


class Doubt(UserWarning):
    """A program sees it as a Python warning. The command prints it as a line."""

    def __init__(self, message: str, place: str = "") -> None:
        super().__init__(f"{place}: {message}" if place else message)
        self.message, self.place = message, place


def doubt(message: str, place: str = "") -> None:
    """`place` is a file, with the line if it is known."""
    warnings.warn(Doubt(message, place), stacklevel=2)


@contextmanager
def gathering_doubts() -> Iterator[list[Doubt]]:
    """Collect warnings instead of showing them. The list is filled when the block ends."""
    doubts: list[Doubt] = []
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", Doubt)
        try:
            yield doubts
        finally:
            doubts += {
                str(w.message): w.message for w in caught if isinstance(w.message, Doubt)
            }.values()
