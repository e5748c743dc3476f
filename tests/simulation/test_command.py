import errno
import json

import pytest
from typer.testing import CliRunner

from wildride_tui.cli.commands import app
from wildride_tui.files.saves.store import SaveSlot
from wildride_tui.rules.errors import WildRideError
from wildride_tui.table.saving import SavedTable

RANDOMS = ["--players", "bot:random,bot:random,bot:random"]


def simulate(*args):
    result = CliRunner().invoke(app, ["simulate", *map(str, args)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def figures(*args):
    return json.loads(simulate("--json", *args))


def test_the_results_are_the_same_for_any_number_of_jobs():
    args = "--players", "bot:random,bot:rookie,bot:random", "--games", 9, "--report"
    one, three, other = (
        figures(*args, "--seed", seed, "--jobs", jobs) | {"seconds": 0, "seed": 0}
        for seed, jobs in [(5, 1), (5, 3), (6, 1)]
    )
    assert one == three != other
    assert one["games"] == sum(one["wins"]) == 9


def test_seats_rotate_and_the_saves_hold_the_games_that_were_counted(tmp_path):
    players = "--players", "bot:rookie,bot:random,bot:random"
    counted = figures(*players, "--games", 3, "--jobs", 2, "--seed", 1, "--save-dir", tmp_path)
    tables = [SavedTable.open(path) for path in sorted(tmp_path.glob("*.json"))]
    assert [table.names.index("Rookie") for table in tables] == [0, 1, 2]
    results = [table.results[0] for table in tables]
    won = [(seat in r.winners) / len(r.winners) for seat, r in enumerate(results)]
    assert counted["wins"][0] == sum(won)
    assert counted["mean_finishers"] == sum(len(result.places) for result in results) / 3


def test_a_second_run_keeps_the_first_runs_saves(tmp_path):
    for seed in 1, 2:
        simulate(*RANDOMS, "--games", 1, "--seed", seed, "--save-dir", tmp_path)
    assert len({path.read_text() for path in tmp_path.glob("*.json")}) == 2


def test_the_variants_reach_the_games(tmp_path):
    flags = "--betting", "odds", "--squeeze", "--no-powers", "--board", "savanna-stretch"
    simulate(*RANDOMS, "--games", 1, "--save-dir", tmp_path, *flags)
    game = SavedTable.open(next(tmp_path.glob("*.json"))).race.game
    assert (game.rules.betting, game.rules.squeeze, game.rules.powers) == ("odds", True, False)
    assert game.traffic.track.name == "Savanna Stretch"


@pytest.mark.parametrize(
    ("board", "subject"), [("aloha-sands", "beach left 2"), ("savanna-stretch", "elephant")]
)
def test_the_report_has_what_a_designer_wants_in_80_columns(board, subject):
    text = simulate(*RANDOMS, "--games", 5, "--jobs", 1, "--seed", 1, "--report", "--board", board)
    for words in "Grid place", "Colour", "Seat", "Power", "cards", "Lost movement", subject:
        assert words in text
    assert max(map(len, text.splitlines())) <= 80


def test_a_quick_race_reports_no_powers():
    assert "Power" not in simulate(*RANDOMS, "--games", 1, "--report", "--quick")


@pytest.mark.parametrize(
    ("players", "cause"),
    [("Ann,bot:pro", "Only bots"), ("bot:pro", "2 to 6"), ("bot:ace,bot:pro", "no bot 'ace'")],
)
def test_wrong_players_are_refused_with_the_cause(players, cause):
    with pytest.raises(WildRideError, match=cause):
        simulate("--players", players)


def test_a_save_folder_that_is_a_file_is_refused(tmp_path):
    (tmp_path / "taken").write_text("mine")
    with pytest.raises(WildRideError, match="not a folder"):
        simulate(*RANDOMS, "--games", 1, "--save-dir", tmp_path / "taken")


def test_a_disk_that_fills_leaves_the_results_of_the_games_that_were_saved(tmp_path, monkeypatch):
    def write(slot, save):
        if slot.path.stem.endswith("3"):
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(SaveSlot, "write", write)
    done = CliRunner().invoke(app, ["simulate", *RANDOMS, "--json", "--save-dir", str(tmp_path)])
    assert (done.exit_code, json.loads(done.stdout)["games"]) == (1, 2)
    assert done.stderr.endswith("no space left on device. Stopped after 2 of 100 games.\n")
