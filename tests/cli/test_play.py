"""Each option of `play` reaches the game."""

import pytest

from tests.files.kit import RULES, write
from wildride_tui.files.settings.store import Settings, change_stored
from wildride_tui.party.hosting import Hosting

TWO = "play", "--players", "Ann,Ben"


def test_the_table_is_set_as_asked(wildride, tables):
    wildride(*TWO, "--seed", 7, "--open-hands", "--free-undo", "--season", "savanna,aloha,coil")
    save = tables().to_save()
    assert (save.seed, save.open_hands, save.free_undo) == (7, True, True)
    assert [race.board.name[:5] for race in save.races] == ["Savan", "Aloha", "Pytho"]


@pytest.mark.parametrize(
    ("more", "flags", "rules"),
    [
        ("quick: true", [], {"quick": True, "betting": "odds", "squeeze": True}),
        ("auction: one-pass", [], {"auction": "one-pass"}),
        ("", ["--auction", "One Pass"], {"auction": "one-pass"}),
        ("", ["--betting", "standard", "--no-powers"], {"betting": "standard", "powers": False}),
    ],
)
def test_flags_are_laid_over_a_rule_set(wildride, tables, tmp_path, more, flags, rules):
    house = write(tmp_path / "house.yaml", RULES.replace("quick: false", "") + more)
    wildride(*TWO, "--rules", house, *flags)
    assert tables().to_save().rules.model_dump(include=set(rules)) == rules


@pytest.mark.parametrize(
    ("setting", "flags", "plain"),
    [
        (False, [], False),
        (True, [], True),
        (True, ["--no-plain"], False),
        (False, ["--plain"], True),
    ],
)
def test_plain_mode_is_by_the_flag_or_else_the_setting(
    wildride, opened, monkeypatch, setting, flags, plain
):
    monkeypatch.setenv("TERM", "xterm")
    in_lines = []
    monkeypatch.setattr("wildride_tui.plain.entry.play", in_lines.append)
    change_stored(dict(Settings(plain=setting)))
    wildride(*TWO, *flags)
    assert (bool(in_lines), bool(opened)) == (plain, not plain)


@pytest.mark.parametrize("flag", ["--unicode", "--plain", "--speed=fast"])
def test_a_flag_before_the_command_is_not_dropped_in_silence(wildride, flag):
    assert "after the command" in wildride(flag, *TWO)[2]


def test_steering_is_by_the_flag_and_a_resume_without_one_keeps_it(wildride, tables, tmp_path):
    wildride(*TWO)
    assert tables().brisk == set()
    wildride("play", "--players", "Ann,bot:pro,Ben", "--steering", "brisk", "--save", "game.json")
    tables().changed()
    for flags, brisk in ([], {0, 2}), (["--steering", "ask"], set()):
        wildride("resume", tmp_path / "game.json", *flags)
        assert tables().brisk == brisk


def test_one_name_of_two_words_will_do_at_a_party_but_not_for_play(wildride, opened, monkeypatch):
    setups = []
    monkeypatch.setattr("wildride_tui.cli.party.require_terminal", lambda: None)
    monkeypatch.setattr(Hosting, "new", lambda setup, host, port: setups.append(setup))
    wildride("party", "--players", "Mary Ann")
    assert [setup.players for setup in setups] == [("Mary Ann",)]
    assert "Put commas" in wildride("party", "--players", "Ann bot:pro")[2]
    assert "Put commas" in wildride("play", "--players", "Mary Ann")[2]
