"""The commands that change how much is asked."""

from tests.plain.kit import at_table, converse
from tests.plain.test_whole_games import play
from tests.rules.kit import auction
from tests.table.kit import RULES, new_save, racing
from wildride_tui.plain.new_game import set_up_game
from wildride_tui.table.game_setup import GameSetup

SOLO = "Ann,bot:rookie,bot:rookie"


def stops_asked(*lines):
    player = at_table(racing("red 3"), *lines)
    return "where does Red stop?" in player.replies[-1]


def test_brisk_steering_drives_a_routine_stop_unless_told_to_steer():
    assert stops_asked("red 3")
    assert not stops_asked("steering brisk", "red 3")
    assert stops_asked("steering brisk", "steer red 3")
    assert stops_asked("steering brisk", "steering ask", "red 3")


def test_steer_makes_no_bid():
    player = at_table(auction("black 4", "black 5"), "steer 4")
    assert "That is for when you play a card." in player.replies[1]
    assert not player.table.race.answers


def test_playout_is_refused_too_soon_and_once_offered_ends_the_questions():
    assert "three cars are home" in at_table(racing(), "playout").replies[1]
    table, player = play(
        new_save("A,B,C,D", open_hands=True), lambda heard: "playout" if "playout" in heard else ""
    )
    assert table.finished and not table.helped
    _, by_hand = play(new_save("A,B,C,D", open_hands=True), lambda heard: "")
    assert len(player.replies) < len(by_hand.replies)


def test_free_undo_can_be_turned_on_to_take_back_a_bid():
    table, player = play(new_save(SOLO), ["", "undo", "free undo on", "undo"])
    assert "Nothing to undo" in player.replies[2]
    assert "Lot 1 of 6" in player.replies[4] and table.helped


def test_steering_is_chosen_at_the_set_up():
    tables = []

    async def set_up(console):
        tables.append(await set_up_game(console, GameSetup(RULES)))

    converse(set_up, ["", "steering brisk", ""])
    converse(set_up, ["", ""])
    assert [table.brisk for table in tables] == [{0}, set()]
