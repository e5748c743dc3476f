"""What a terminal can show is worked out in one way, for the game and for every command."""

import pytest

from wildride_tui.art.look import look_for
from wildride_tui.files.settings.store import Settings, change_stored

TRUE = {"COLORTERM": "truecolor"}


@pytest.mark.parametrize(
    ("environ", "palette"),
    [
        ({"TERM": "screen", "STY": "1.pts", **TRUE}, "256"),
        ({"TERM": "xterm-256color", "STY": "1.pts", **TRUE}, "256"),
        ({"TERM": "screen.xterm-256color", "WT_SESSION": "1"}, "256"),
        ({"TERM": "screen-256color", "TMUX": "/tmp/0", **TRUE}, "truecolor"),
        ({"OS": "Windows_NT"}, "truecolor"),
    ],
    ids=str,
)
def test_a_claim_to_true_colour_is_believed_only_where_it_can_be_kept(environ, palette):
    assert look_for(environ, Settings()).palette.name == palette


@pytest.mark.parametrize(
    ("name", "unicode"),
    [("en_IN", True), ("vi_VN.utf8", True), ("de_DE.ISO-8859-1", False), ("POSIX", False)],
)
def test_a_locale_need_not_say_that_it_is_utf_8(name, unicode):
    assert look_for({"LANG": name}, Settings()).ascii != unicode


def test_the_user_can_overrule_it_either_way():
    assert not look_for({"TERM": "vt100"}, Settings(unicode=True)).ascii
    assert look_for({"LANG": "C.UTF-8"}, Settings(ascii=True)).ascii
    assert not look_for({"OS": "Windows_NT"}, Settings()).ascii


REPORT = ["simulate", "--players", "random,random", "--games", "1", "--seed", "1", "--report"]


@pytest.mark.parametrize("words", [["board", "show", "aloha"], REPORT], ids=["show", "simulate"])
def test_a_command_prints_the_colours_that_the_game_would_use(wildride, monkeypatch, words):
    for name in "COLORTERM", "NO_COLOR", "STY", "LC_ALL", "LC_CTYPE":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "foot")
    monkeypatch.setenv("LANG", "C.UTF-8")
    assert "\x1b" not in wildride(*words)[1]
    assert "48;5;" in wildride(*words, "--palette", "256")[1]
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    assert "48;2;" in wildride(*words)[1]
    change_stored(dict(Settings(palette="none", ascii=True)))
    out = wildride(*words)[1]
    assert out.isascii() and "48;" not in out
    monkeypatch.setenv("NO_COLOR", "1")
    out = wildride(*words, "--unicode", "--palette", "truecolor")[1]
    assert not out.isascii() and "48;2;" in out
