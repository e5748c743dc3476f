import sys
from contextlib import ExitStack

import pytest

collect_ignore_glob = ["test_*.py"] if sys.platform == "win32" else []


@pytest.fixture
def run(home):
    """Starts `wildride` on a pty, and makes sure that it ends with the test."""
    from tests.pty_driver import WILDRIDE, Terminal  # Windows has no pty.

    with ExitStack() as stack:
        yield lambda *words, program=WILDRIDE, **options: stack.enter_context(
            Terminal([*program, *words], home, **options)
        )


@pytest.fixture
def play(run):
    """Starts a game, and waits for its first hand-over."""

    from tests.pty_driver import HAND_OVER

    def start(*words, players="Ann,Ben", **options):
        words = "play", "--players", players, "--seed", 1, "--speed", "instant", *words
        terminal = run(*words, **options)
        terminal.wait_for(HAND_OVER)
        return terminal

    return start
