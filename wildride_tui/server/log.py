"""The host's log. The host may be playing too, so it names no card, bet, code or passphrase."""

import logging
from pathlib import Path
from traceback import extract_tb

log = logging.getLogger("wildride.ssh")


def log_fault(what: str, error: BaseException) -> None:
    """The kind of error and its place, but not its message, which could quote a hand."""
    frames = extract_tb(error.__traceback__)[-3:]
    places = " > ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
    log.error("%s: %s at %s", what, type(error).__name__, places or "an unknown place")
