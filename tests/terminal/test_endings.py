"""However the game ends, the terminal is left as it was found."""

import shlex
import signal
import subprocess
import sys

import pytest

from tests.pty_driver import ENTER, HAND_OVER, WILDRIDE

CTRL_Z = "\x1a"
DEAF_TO_HANG_UPS = """
import signal
from wildride_tui.cli import main

signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP])
main()
"""
CRASHING = """
from wildride_tui.cli import main
from wildride_tui.ui.race.live import LiveGame

def crash(page):
    hand = page.shown.view.hand
    raise ValueError(hand)

async def crash_in_a_worker(page):
    crash(page)

LiveGame._undo = {}
main()
"""


@pytest.mark.parametrize("key", ["q", "\x03"])
def test_quitting_restores_the_terminal_and_says_how_to_carry_on(play, key):
    terminal = play()
    assert not terminal.restored
    terminal.type(key)
    assert terminal.wait_for_exit() == 0
    assert terminal.restored
    assert "wildride resume" in terminal.parting_words


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_restores_the_terminal(play, number):
    terminal = play()
    terminal.process.send_signal(number)
    assert terminal.wait_for_exit() == 128 + number
    assert terminal.restored
    assert "Saved" in terminal.parting_words


def test_the_game_ends_with_its_terminal_even_if_no_signal_says_so(play):
    terminal = play(program=(sys.executable, "-c", DEAF_TO_HANG_UPS))
    terminal.hang_up()
    assert terminal.wait_for_exit() == 128 + signal.SIGHUP


@pytest.mark.parametrize("fault", ["crash", "lambda p: p.page.run_worker(crash_in_a_worker(p))"])
def test_a_crash_shows_no_hand_and_says_that_the_game_is_saved(play, fault):
    terminal = play(program=(sys.executable, "-c", CRASHING.format(fault)))
    terminal.press(" ")
    terminal.type("u")
    assert terminal.wait_for_exit() == 1
    assert terminal.restored
    words = terminal.parting_words
    assert all(part in words for part in ("crashed", "in crash", "ValueError", "Saved"))
    assert b"Card(" not in terminal.sent
    assert b"locals" not in terminal.sent


def test_bytes_that_are_not_utf8_do_no_harm(play):
    terminal = play()
    old_mouse_past_column_95 = b"\x1b[M#\xc8!"
    terminal.type(b"\xff" + old_mouse_past_column_95 + b"\xe9 ")
    terminal.wait_until(lambda: HAND_OVER not in terminal.text)
    assert "Ann: " in terminal.text


@pytest.mark.parametrize("command", ["{}", "sh -c '{}; true'"], ids=["alone", "in a script"])
def test_ctrl_z_gives_the_terminal_back_to_the_shell_until_fg(run, command):
    terminal = run(program=("bash", "--norc", "--noediting", "-i", "-b"), environ={"PS1": "$ "})
    game = f"{shlex.join(WILDRIDE)} play --players Ann,Ben --seed 1 --speed instant"
    terminal.type(command.format(game) + ENTER)
    terminal.wait_for(HAND_OVER)
    before = terminal.text
    terminal.type(CTRL_Z)
    terminal.wait_until(lambda: terminal.parting_words.endswith("$ "), "the shell")
    assert terminal.restored
    terminal.type("bg" + ENTER)
    terminal.wait_until(lambda: terminal.parting_words.count("Stopped") == 2, "it to stop again")
    terminal.screen.erase_in_display(2)
    terminal.type("fg" + ENTER)
    terminal.wait_until(lambda: terminal.text == before)
    terminal.type(" " + ENTER)
    terminal.wait_for("Ben bids next")


def test_ctrl_z_is_ignored_where_no_shell_could_resume_the_game(play):
    terminal = play()
    terminal.type(CTRL_Z)
    terminal.wait_until(lambda: HAND_OVER in terminal.parting_words, "the game to come back")
    terminal.type(" " + ENTER)
    terminal.wait_for("Ben bids next")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"stdin": subprocess.DEVNULL}, "standard input"),
        ({"stdout": subprocess.DEVNULL}, "standard output"),
    ],
    ids=["stdin", "stdout"],
)
def test_without_a_terminal_nothing_is_drawn(run, options, cause):
    terminal = run(**options)
    assert terminal.wait_for_exit() == 1
    assert cause in terminal.parting_words
    assert b"\x1b" not in terminal.sent


def test_on_a_dumb_terminal_nothing_is_drawn_if_plain_mode_is_declined(run):
    terminal = run(environ={"TERM": "dumb"})
    terminal.wait_until(lambda: terminal.sent.endswith(b"> "), "the offer")
    terminal.type("n" + ENTER)
    assert terminal.wait_for_exit() == 1
    assert "TERM is 'dumb'" in terminal.parting_words
    assert b"\x1b" not in terminal.sent


def test_nothing_is_drawn_into_redirected_errors(run, tmp_path):
    with (tmp_path / "errors").open("w") as errors:
        assert run(stderr=errors).wait_for_exit() == 1
    assert (tmp_path / "errors").read_text().startswith("The game needs a terminal")


def test_a_name_with_an_escape_in_it_never_reaches_the_terminal(run):
    terminal = run("play", "--players", "Ann,\x1b[2JBen")
    assert terminal.wait_for_exit() == 1
    assert "cannot be printed" in terminal.parting_words
    assert b"\x1b" not in terminal.sent
