"""The commands that change how much is asked."""

from tests.plain.kit import at_table, converse
from tests.plain.test_whole_games import play
from tests.rules.kit import WIDE, auction, playing, track_of
from tests.table.kit import RULES, new_save, racing, table_for
from wildride_tui.files.boards.library import load_board
from wildride_tui.plain.game import PlainGame
from wildride_tui.plain.new_game import set_up_game
from wildride_tui.rules.cards import Power
from wildride_tui.rules.events import CardsDrawn
from wildride_tui.table.game_setup import GameSetup
from wildride_tui.table.local_seats import LocalSeats
from wildride_tui.table.saving import SavedTable
from wildride_tui.words.options import gains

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
    assert table.finished and not table.helped and "The pro plays for" in player.heard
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


def test_cunnings_owner_is_told_that_their_hand_is_covered_and_may_have_a_hint():
    table = table_for(racing("blue 3, red 2", powers=(None, Power.CUNNING)), brisk=[1])
    seats = LocalSeats(table, table.humans, can_cover=False)
    seats.uncover()
    seats.answer(seats.view().decision.options[0])
    table.race.board = at_table(racing()).table.race.board
    seats._autopilot.stop_at(table.race.game)
    player = converse(lambda console: PlainGame(console, seats).play(), ["cards", "speed", "hint"])
    assert "No hand is uncovered." in player.replies[1]
    assert "0 yours" not in player.replies[2]
    assert "not rated" in player.replies[3]


def test_with_open_hands_undo_ends_once_a_player_has_drawn():
    table = SavedTable(new_save("Ann,Ben", (load_board("aloha-sands").file,), open_hands=True))

    def undo_after_a_draw(heard):
        if "Nothing to undo" in heard or "taken back" in heard:
            return None
        drawn = any(isinstance(event, CardsDrawn) for event in table.race.events(0))
        return "undo" if drawn else ""

    seats = LocalSeats(table, table.humans, can_cover=False)
    player = converse(lambda console: PlainGame(console, seats).play(), undo_after_a_draw)
    assert "Nothing to undo" in player.replies[-1]


def test_a_car_that_is_sent_wide_is_set_back_and_does_not_gain_less_than_nothing():
    assert [gains(steps) for steps in (2, 0, -1)] == ["gains 2", "gains 0", "set back 1"]


def test_the_stake_is_told_once_even_after_a_hand_over():
    track = track_of(WIDE, ramps=[("left 2", "left 9", 3)])
    game = playing("red 3", track, red="left 1", blue="right 1")
    heard = at_table(game, "", "order", open_hands=False, brisk=[0]).heard
    assert heard.count("At stake: a ramp.") == 1


def test_free_undo_is_not_offered_where_hands_are_hidden():
    assert "free:" in at_table(racing(), "help").heard
    assert "free:" not in at_table(racing(), "help", open_hands=False).heard
