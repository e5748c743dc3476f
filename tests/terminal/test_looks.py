"""What is sent to each kind of terminal."""

import re

import pytest

from tests.moments import asked, played_game, save_at
from tests.pty_driver import BACKSPACE, DOWN, ENTER, RIGHT
from wildride_tui.rules.decisions import Bid, PlaceBet, PlayCard


def colour_depths(terminal):
    depths = set()
    for style in re.findall(rb"\x1b\[([\d;]+)m", terminal.sent):
        if re.search(rb"(^|;)[34]8;2;", style):
            depths.add("true")
        elif re.search(rb"(^|;)[34]8;5;", style):
            depths.add(256)
        elif any(int(code) >= 30 for code in style.split(b";")):
            depths.add(16)
    return depths


@pytest.mark.parametrize(
    ("environ", "ascii_only", "depths"),
    [
        ({"LANG": "C"}, True, {256}),
        ({"LANG": None, "TERM": "xterm"}, True, {16}),
        ({"TERM": "vt100"}, True, set()),
        ({"TERM": "linux"}, True, {16}),
        ({"LANG": "C", "LC_CTYPE": "C.UTF-8", "TERM": "alacritty"}, False, {"true"}),
        ({"NO_COLOR": "1"}, False, set()),
    ],
    ids=str,
)
def test_a_terminal_is_sent_only_what_it_can_show(play, environ, ascii_only, depths):
    terminal = play(environ=environ)
    terminal.press(" ")
    assert terminal.sent.isascii() == ascii_only
    assert colour_depths(terminal) == depths


def test_ascii_mode_sends_only_ascii_from_the_home_screen_and_each_of_its_pages(run):
    terminal = run("--speed", "instant", environ={"LANG": "C"})
    terminal.wait_for("Quit")
    for page in ("New game", "Rules demos", "Replays and records", "Settings"):
        for _ in range(8):
            if f"> {page}" not in terminal.text:
                terminal.press(DOWN)
        assert f"> {page}" in terminal.text
        terminal.press(ENTER)
        terminal.wait_until(lambda: "Quit" not in terminal.text)
        terminal.press(BACKSPACE)
        terminal.wait_for("Quit")
    terminal.press("?")
    terminal.type(DOWN * 12)
    terminal.settle(0.2)
    terminal.resize(40, 10)
    terminal.wait_for("too small")
    assert terminal.sent.isascii()


@pytest.mark.parametrize(("kind", "size"), [(Bid, (80, 24)), (PlayCard, (160, 45))])
def test_ascii_mode_sends_only_ascii_in_a_game(run, tmp_path, kind, size):
    table = played_game(["Zoë", "李雷"], 1, "savanna-stretch", open_hands=True)
    save = save_at(table, next(asked(table, kind))[0], tmp_path / "game.json")
    terminal = run("resume", save, "--ascii", "--speed", "fast", size=size)
    terminal.wait_for("Zoe")
    for key in (RIGHT, ".", "k", "k", "k", ENTER, BACKSPACE, "m", BACKSPACE, "w", "w", ENTER):
        terminal.press(key)
    assert terminal.sent.isascii()


def test_ascii_mode_sends_only_ascii_in_a_demo(run):
    terminal = run("demo", "ramps", "--ascii", "--speed", "instant")
    terminal.wait_for("quit")
    for _ in range(5):
        terminal.press(RIGHT)
    assert terminal.sent.isascii()


def test_ascii_mode_sends_only_ascii_in_bets_results_and_replays(run, tmp_path):
    table = played_game(["Zoë", "李雷"], 1, open_hands=True)
    bet = run(
        "resume", save_at(table, next(asked(table, PlaceBet))[0], tmp_path / "bet.json"), "--ascii"
    )
    bet.wait_for("Zoe")
    end = run(
        "resume",
        save_at(table, table.race.now, tmp_path / "end.json"),
        "--ascii",
        "--speed",
        "fast",
    )
    end.wait_for("Final results")
    end.type("r")
    end.wait_for("Replay")
    end.press(".")
    end.press(ENTER)
    assert (bet.sent + end.sent).isascii()


def test_names_show_as_typed_and_changes_leave_what_a_full_repaint_would(play):
    terminal = play(players="[/]李雷,[@click=q]")
    assert "[/]李雷" in terminal.text
    for key in (" ", RIGHT, ENTER, " ", RIGHT, ENTER, " "):
        terminal.press(key)
    assert "[@click=q]" in terminal.text

    def looks():
        return [[(c.data, c.bg, c.data.strip() and c.fg) for c in row] for row in terminal.cells]

    patched = looks()
    terminal.resize(60, 20)
    terminal.wait_until(lambda: "bid" not in terminal.text)
    terminal.resize(80, 24)
    terminal.wait_until(lambda: looks() == patched, "the same picture")


def test_the_window_is_followed_even_if_the_shell_exports_its_size(play):
    terminal = play(environ={"COLUMNS": 80, "LINES": 24})
    terminal.resize(120, 30)
    terminal.wait_until(lambda: ". more" in terminal.text.split("\n")[29])


def test_nothing_is_sent_while_nobody_types(play):
    terminal = play()
    terminal.press(" ")
    terminal.settle(0.3)
    assert terminal.read(1.2) == b""


def test_nothing_is_sent_while_a_preview_waits_among_the_animals(run):
    terminal = run(
        "play",
        "--quick",
        "--players",
        "Kim,bot:rookie",
        "--board",
        "savanna-stretch",
        "--seed",
        4,
        "--speed",
        "instant",
    )
    terminal.wait_for("enter play")
    terminal.settle(0.3)
    assert terminal.read(1.2) == b""
