import asyncio
from concurrent.futures import Future

from tests.plain.kit import converse
from tests.rules.kit import race
from tests.table.kit import table_for
from wildride_tui.layout.board import Board, Scenery
from wildride_tui.plain.game import PlainGame
from wildride_tui.table.local_seats import LocalSeats


def test_a_hint_is_dropped_if_its_question_goes_during_the_search():
    table = table_for(race("red 6", red="left 1", blue="right 1"), open_hands=True)
    table.race.board = Board(table.race.game.traffic.track, None, Scenery(), "", False)

    class Overtaken:
        def submit(self, *job):
            card = table.race.game.pending[0].options[0]
            asyncio.get_running_loop().call_soon(table.answer, 0, card)
            return Future()

    seats = LocalSeats(table, (0, 1))
    player = converse(lambda console: PlainGame(console, seats, (), Overtaken()).play(), ["hint"])
    assert "Thinking." in player.heard and "stop" in player.replies[1]
    assert "Hint" not in player.heard and not table.hinted
