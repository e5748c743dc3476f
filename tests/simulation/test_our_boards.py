"""What docs/balance.md says of the two boards' shape, and small samples of its figures."""

from itertools import groupby, permutations

import pytest

from wildride_tui.files.boards.library import load_board
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.layout.pieces import Bend
from wildride_tui.rules.cards import Car
from wildride_tui.rules.movement import routes
from wildride_tui.rules.traffic import Traffic
from wildride_tui.simulation.running import Simulation
from wildride_tui.simulation.tally import Tally, mean
from wildride_tui.table.seating import seat_players

ALOHA, SAVANNA = load_board("aloha-sands"), load_board("savanna-stretch")
both_boards = pytest.mark.parametrize("loaded", [ALOHA, SAVANNA], ids=["aloha", "savanna"])


@both_boards
def test_it_is_a_real_track_that_fits_the_screen(loaded):
    track, road = loaded.board.track, loaded.board.road
    pieces = [leg.piece for leg in road.legs[:-1]]
    assert min(track.distance[space] for space in track.grid) >= 42
    assert {len(piece.lanes) for piece in pieces} == {1, 2, 3}
    assert [width for width, _ in groupby(len(piece.lanes) for piece in pieces)].count(1) >= 3
    for bend in (piece for piece in pieces if isinstance(piece, Bend) and piece.lanes[1:]):
        inside, *_, outside = bend.spaces[:: -bend.side]
        assert inside < outside
    assert road.width <= 40 and road.height <= 15


def test_aloha_sands_is_a_circuit_whose_ramps_save_ground():
    track = ALOHA.board.track
    assert ALOHA.board.loop and len(track.bet_lines) == 2
    assert len({ramp.min_speed for ramp in track.ramps}) == 3
    assert all(track.distance[r.takeoff] - track.distance[r.landing] > 1 for r in track.ramps)


def test_two_ramps_can_be_chained_in_one_move():
    track = ALOHA.board.track
    assert any(
        {first.landing, second.landing} <= set(route.path)
        for first, second in permutations(track.ramps, 2)
        for route in routes(Car.RED, 6, Traffic.arrange(track, {Car.RED: first.takeoff}))
        if len(route.path) < track.distance[first.takeoff] - track.distance[second.landing]
    )


def test_savanna_stretch_has_three_animals_on_spaces_large_enough_to_draw_them():
    track = SAVANNA.board.track
    assert not SAVANNA.board.loop and len(track.bet_lines) == 3
    least = {"antelope": (2, 1), "elephant": (2, 2), "python": (1, 1.5)}
    assert [animal.name for animal in track.animals] == list(least)
    for name, perches in track.animals:
        assert len(perches) >= 3
        for space in (track.spaces[perch.space] for perch in perches):
            lanes, rows = least[name]
            assert space.right - space.left + 1 >= lanes and space.front - space.back >= rows


@both_boards
def test_with_four_rookies_most_cars_finish_and_every_ramp_and_animal_matters(loaded):
    rookies = seat_players(["bot:rookie"] * 4)
    tally = Tally()
    for outcome in Simulation(loaded.file, load_rules(), rookies, 1, report=True).run(60):
        tally.add(outcome.tally)
    assert mean(tally.finishers) >= 4.7
    assert tally.full_podiums.rate >= 0.97
    track = loaded.board.track
    assert all(tally.games_with[each] > tally.games / 2 for each in track.ramps + track.animals)
    assert tally.leaps.total() or not track.animals
