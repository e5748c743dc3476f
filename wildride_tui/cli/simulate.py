"""`wildride simulate`"""


def simulate() -> None:
    """Play bots against each other, with no screen."""
