"""Files of format 1 must mean the same for ever."""

from tests.files.kit import SAMPLES, SETTINGS, write
from wildride_tui.files.boards.library import read_board
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.files.settings.store import load_settings
from wildride_tui.table.saving import SavedTable


def test_a_board_of_format_1_gives_the_same_track():
    board = read_board(SAMPLES / "board-1.yaml").board
    track = board.track
    assert (track.name, len(track.spaces), track.distance[track.grid[0]]) == (
        "Côte d'Essai",
        72,
        24,
    )
    assert (track.grid, track.bet_lines) == ((3, 4, 5, 0, 1, 2), (5, 15, 23))
    assert track.ramps == ((44, 49, 4),)
    assert track.animals == (("elephant", ((43, 17), (54, 22))), ("zèbre", ((10, 4),)))
    assert (board.road.width, board.road.height) == (32, 14)


def test_a_rule_set_of_format_1_gives_the_same_rules():
    rules = load_rules(SAMPLES / "rules-1.yaml").build()
    assert (len(rules.deck), str(rules.deck[8])) == (16, "black 6, wild 4, orange 2, wild 1")
    assert rules[1:] == (
        (15, 10, 6, 3, 1, 0),
        ((8, 5, 2), (5, 3, 1), (2, 1, 0)),
        ((4, 2, 1), (2, 1, 0), (1, 0, 0)),
        "odds",
        True,
        True,
        False,
    )


def test_a_finished_save_of_format_1_ends_the_same_way():
    table = SavedTable.open(SAMPLES / "save-1-finished.json")
    assert table.names == ("Zoë", "小明", "Rookie")
    assert table.results[0].places == ("yellow", "green", "black", "red")
    assert table.results[0].totals == (-5, 24, 2)


def test_an_unfinished_save_of_format_1_resumes_at_the_same_decision():
    table = SavedTable.open(SAMPLES / "save-1-unfinished.json")
    game = table.race.game
    assert (table.progress(), table.race.now, game.pending[0].seat) == ("turn 5", 25, 0)
    assert game.traffic.track.names[game.traffic.cars["yellow"]] == "woods right 1"


def test_settings_of_format_1_are_still_read(home):
    write(home / "settings.json", SETTINGS)
    settings, notice = load_settings()
    assert (settings.speed, settings.palette, notice) == ("fast", "256", "")
    assert settings.ascii and settings.open_hands
    assert settings.last_players == ("Zoë", "bot:pro")


def test_a_save_with_a_one_pass_auction_and_a_users_bot_ends_the_same_way():
    table = SavedTable.open(SAMPLES / "save-1-one-pass.json")
    assert table.players[0].own_bot and table.hinted
    assert table.results[0].totals == (13, -5, 15)
