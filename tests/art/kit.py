from pathlib import Path
from random import Random

from wildride_tui.files.boards.library import load_board
from wildride_tui.layout.board import Board, Scenery
from wildride_tui.layout.pieces import Bend, Straight
from wildride_tui.layout.road import Road
from wildride_tui.rules.track import FINISH, Track

FOLDER = Path(__file__).parents[2] / "boards"
SHIPPED = {path.stem: load_board(str(path)).board for path in sorted(FOLDER.glob("*.yaml"))}
LANES = [(0, 1, 2), (0, 1, 2), (0, 1), (1, 2), (1,), (0, 2)]


def generated_board(seed):
    """A road of every kind of piece, with uneven spaces and a large one. It steps down the page."""
    chance, side = Random(seed), 1
    pieces = [Straight("start", 3, LANES[0])]
    for number in range(8):
        lanes = chance.choice(LANES)
        shares = [tuple(chance.choices((1, 2, 3), k=chance.randint(1, 4))) for _ in lanes]
        if number % 2:
            pieces.append(Bend(str(number), side, 1, lanes, tuple(shares), chance.randint(2, 4)))
            side = -side
        elif chance.random() < 0.5:
            pieces.append(Straight(str(number), 3, lanes, spaces=tuple(shares)))
        else:
            pieces.append(Straight(str(number), 2, lanes, stagger=(chance.choice(lanes),)))
    road = Road(pieces, [("start left 2", "start middle 3")])
    return Board(Track("Generated", road.spaces, ()), road, Scenery(), "", loop=False)


def touching_by_the_rules(track):
    """Pairs of spaces with a step between them, or side by side with their fronts level."""
    steps = {
        frozenset((space, step.to))
        for space, steps in enumerate(track.steps)
        for step in steps
        if step.to != FINISH and not step.ramp
    }
    return steps | {
        frozenset((a, b))
        for a, one in enumerate(track.spaces)
        for b, other in enumerate(track.spaces)
        if one.front == other.front and one.right + 1 == other.left
    }
