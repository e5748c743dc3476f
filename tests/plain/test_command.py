"""`--plain` as a shell sees it: on pipes, and on a terminal that can do no more."""

import os
import subprocess

from tests.pty_driver import LEFT, WILDRIDE, Terminal

SOLO = ["--players", "Ann,bot:rookie,bot:rookie", "--seed", "1"]


def piped(*words, typed=b""):
    environ = os.environ | {"TERM": "dumb"}
    run = subprocess.run(
        [*WILDRIDE, *words], input=typed, capture_output=True, env=environ, timeout=90
    )
    assert (run.returncode, run.stderr) == (0, b"")
    return run.stdout.decode("ascii", "replace")


def test_the_end_of_input_saves_and_empty_lines_finish_the_game():
    begun = piped("play", *SOLO, "--plain", typed=b"brief\r\n\xff\xfe\r\n\r\npass")
    assert "is not" in begun
    assert "Lot 3 of 6" in begun
    assert "> \nSaved. To carry on" in begun
    ended = piped("resume", "--plain", typed=b"\n" * 500)
    assert "Lot 2 of 6" not in ended
    assert "\nFinal results\n" in ended
    assert (begun + ended).replace("\n", "").isprintable()


def test_the_setting_makes_the_bare_command_plain(home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "plain": true}')
    assert "1: New game." in piped()


def test_a_dumb_terminal_is_offered_it_and_ctrl_c_saves(home):
    with Terminal([*WILDRIDE, "play", *SOLO], home, environ={"TERM": "dumb"}) as terminal:

        def hear(words):
            terminal.wait_until(lambda: words.encode() in terminal.sent, words)

        hear("Play in plain mode?")
        terminal.type("\r")
        hear("or pass? Enter for")
        terminal.type("\x03")
        hear("To carry on")
        assert terminal.process.wait(15) == 0
        assert b"\x1b" not in terminal.sent


def test_a_line_that_is_too_long_is_trimmed_with_a_word():
    heard = piped("play", *SOLO, "--plain", typed=b"pass".ljust(9000) + b"!\n")
    assert "That line was too long" in heard
    assert "Lot 2 of 6" in heard and "Lot 3 of 6" not in heard


def test_at_a_terminal_a_line_with_an_arrow_key_in_it_is_refused(home):
    with Terminal([*WILDRIDE, "play", *SOLO, "--plain"], home) as terminal:
        terminal.wait_until(lambda: terminal.sent.endswith(b"> "))
        terminal.type(f"pas{LEFT}s\r")
        terminal.wait_until(lambda: b"That line holds an arrow key" in terminal.sent)
        assert b"Lot 2" not in terminal.sent
