"""Input that has been taken one way, but may have been meant another."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager


class Doubt(UserWarning):
    """A program sees it as a Python warning. The command prints it as a line."""


def doubt(message: str) -> None:
    warnings.warn(message, Doubt, stacklevel=2)


@contextmanager
def gathering_doubts() -> Iterator[list[str]]:
    """Collect warnings instead of showing them. The list is filled when the block ends."""
    doubts: list[str] = []
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", Doubt)
        try:
            yield doubts
        finally:
            doubts += dict.fromkeys(str(w.message) for w in caught if w.category is Doubt)
