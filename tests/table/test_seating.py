import pytest

from wildride_tui.rules.errors import WildRideError
from wildride_tui.table.seating import entry_for, seat_players


@pytest.mark.parametrize(
    ("entries", "names"),
    [
        (" Ann ,BOT:Rookie", ["Ann", "Rookie"]),
        ("bot:rookie,bot:random,bot:rookie", ["Rookie 1", "Random", "Rookie 2"]),
        ("bot:rookie,rookie,Rookie 1", ["Rookie 2", "rookie", "Rookie 1"]),
        ("[bold]Zoë,李", ["[bold]Zoë", "李"]),
    ],
)
def test_everyone_gets_a_name_of_their_own(entries, names):
    players = seat_players(entries.split(","))
    assert [player.name for player in players] == names
    assert seat_players([entry_for(player) for player in players]) == players


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ("Ann", "2 to 6 players, not 1"),
        ("A,B,C,D,E,F,G", "2 to 6 players, not 7"),
        ("Ann,ANN", "Two players are called"),
        ("Ann, ", "cannot be empty"),
        ("Ann,\x1b[2J", "cannot be printed"),
        ("Ann," + "n" * 25, "longer than 24"),
        ("Ann,bot:ace", "no bot 'ace'. The bots are bot:random"),
    ],
)
def test_a_bad_list_of_players_is_refused_with_the_cause(entries, cause):
    with pytest.raises(WildRideError, match=cause):
        seat_players(entries.split(","))
