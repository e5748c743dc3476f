import errno
import json
import os

import pytest

from tests.table.kit import SPRINT, answer, new_save, random_answers
from wildride_tui.files.boards.library import TOUR_BOARDS, load_board
from wildride_tui.files.saves.store import SaveError, SaveSlot, read_save
from wildride_tui.rules.decisions import Drive
from wildride_tui.rules.ruleset import Betting
from wildride_tui.table.saving import SavedTable, rematch

VARIANTS = {
    "two players": {"players": "Ann,Ben", "open_hands": True, "free_undo": True},
    "six players": {"players": "Ann,Ben,Cy,Di,Ed,bot:rookie"},
    "quick": {"rules": {"quick": True}},
    "odds": {"rules": {"betting": Betting.ODDS}},
    "house rules": {"rules": {"squeeze": True, "powers": False}},
    "tour": {"boards": [SPRINT, SPRINT]},
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "saves" / "game.json"


def begun(path, **options):
    table = SavedTable(new_save(**options), SaveSlot(path, durable=False))
    answer(table)
    return table


def state(table):
    """Everything about a table but its tracks, which are built anew and so never equal."""
    games = [race.game for race in table.races]
    return (
        table.players,
        table.open_hands,
        table.free_undo,
        [
            (
                g.pending,
                g.hands,
                g.piles,
                g.rules,
                g.traffic[1:],
                g.teams,
                g.bets,
                g.sealed,
                g.result,
            )
            for g in games
        ],
    )


@pytest.mark.parametrize("variant", VARIANTS)
def test_after_any_answer_i_resume_at_the_same_decision(path, variant):
    table = begun(path, **VARIANTS[variant])
    for _ in random_answers(table):
        assert state(SavedTable.open(path)) == state(table)
    assert read_save(path).finished


def test_a_tour_of_the_stock_boards_resumes_too(path):
    table = begun(path, boards=[load_board(name).file for name in TOUR_BOARDS])
    for number, _ in enumerate(random_answers(table)):
        if number % 60 == 0 or table.finished:
            assert state(SavedTable.open(path)) == state(table)


def test_an_undo_is_saved(path):
    table = begun(path, rules={"quick": True})
    assert table.undo(table.humans) is not None
    assert state(SavedTable.open(path)) == state(table)


def test_an_answer_that_only_equals_an_option_is_saved_as_that_option(path):
    table = begun(path)
    next(None for _ in random_answers(table) if isinstance(table.race.game.pending[0], Drive))
    drive = table.race.game.pending[0]
    table.answer(drive.seat, tuple(drive.options[0]))
    assert state(SavedTable.open(path)) == state(table)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no file modes")
def test_only_i_can_read_my_save(path):
    answer(begun(path))
    assert path.stat().st_mode & 0o777 == 0o600
    assert list(path.parent.iterdir()) == [path]


def test_a_new_game_never_overwrites_a_save(path):
    first = begun(path)
    second = begun(path, seed=2)
    assert second.slot.path.name in second.warning
    for table in (first, second):
        answer(table)
        assert state(SavedTable.open(table.slot.path)) == state(table)
    assert first.slot.path == path != second.slot.path


def test_a_game_resumed_twice_goes_on_in_two_files(path):
    begun(path)
    one, other = SavedTable.open(path), SavedTable.open(path)
    answer(one, 0)
    answer(other, -1)
    assert state(SavedTable.open(path)) == state(one) != state(other)
    assert state(SavedTable.open(other.slot.path)) == state(other)


def test_on_a_full_disk_i_am_warned_and_play_on(path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    table = begun(path)
    table.slot.durable, kept, moment = True, path.read_bytes(), table.race.now
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        answer(table)
    assert "no space left on device" in table.warning
    assert table.race.now > moment
    assert (path.read_bytes(), list(path.parent.iterdir())) == (kept, [path])
    answer(table)
    assert (table.warning, state(SavedTable.open(path))) == ("", state(table))


def test_a_last_answer_that_could_not_be_saved_is_owned_up_to_and_saved_later(path):
    path.parent.touch()
    table = begun(path)
    while not table.finished:
        answer(table)
    assert table.unsaved and table.farewell() == "The end of this game could not be saved."
    path.parent.unlink()
    table.changed()
    assert read_save(path).finished and not table.unsaved and not table.farewell()


def test_if_the_folder_cannot_be_made_i_am_warned(path):
    path.parent.touch()
    assert begun(path).warning.startswith("Not saved")


@pytest.mark.parametrize(
    ("where", "value", "cause"),
    [
        (("format",), 99, "newer version"),
        (("players", 0, "bot"), "ace", "bot that this version lacks"),
        (("races", 0, "answers"), [[0, "red 99"]], "answer 1 breaks the rules"),
        (("races", 0, "answers"), [[7, "no card"]], "answer 1 breaks the rules"),
        (("races", 1, "answers"), [[0, "no card"]], "starts before the last ends"),
        (("races", 0, "deal", "hands", 0), [], "edited or damaged"),
    ],
)
def test_an_edited_save_is_refused_with_the_cause_and_left_alone(path, where, value, cause):
    begun(path, boards=[SPRINT, SPRINT])
    part = data = json.loads(path.read_text())
    for key in where[:-1]:
        part = part[key]
    part[where[-1]] = value
    path.write_text(json.dumps(data))
    with pytest.raises(SaveError, match=rf"{cause}.*\.$"):
        SavedTable.open(path)
    assert json.loads(path.read_text()) == data


def test_a_rematch_changes_only_the_deal():
    save = new_save(rules={"squeeze": True}, open_hands=True, free_undo=True)
    again = rematch(save)
    assert again.races[0].deal != save.races[0].deal
    assert again.races[0].board == SPRINT
    assert again.model_copy(update={"seed": save.seed, "races": save.races}) == save
