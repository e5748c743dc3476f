from pathlib import Path
from random import Random

from wildride_tui.art.canvas import Box
from wildride_tui.art.look import Look
from wildride_tui.art.palettes import PALETTES, UNDERLINED
from wildride_tui.files.boards.library import load_board
from wildride_tui.layout.board import Board, Scenery
from wildride_tui.layout.pieces import Bend, Straight
from wildride_tui.layout.road import Road
from wildride_tui.rules.track import FINISH, Track

FOLDER = Path(__file__).parents[2] / "boards"
SHIPPED = {path.stem: load_board(str(path)).board for path in sorted(FOLDER.glob("*.yaml"))}
LOOKS = [Look(palette, ascii) for palette in PALETTES.values() for ascii in (False, True)]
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


def touching_in_the_picture(surface):
    at = surface.space_at
    pairs = {
        frozenset((space, at.get(near, space)))
        for (x, y), space in at.items()
        for near in Box(x - 1, y - 1, 3, 3).cells()
    }
    return {pair for pair in pairs if len(pair) == 2 and FINISH not in pair}


def wrong_borders(surface, canvas):
    """The cells of an empty road that lack a border with the next space, or have one too many."""
    at, wrong = surface.space_at, []
    for (x, y), space in at.items():
        char, _, _, style = canvas.cell(x, y)
        left, below = at.get((x - 1, y)), at.get((x, y + 1))
        if canvas.look.ascii:  # An upright fills its cell, and the road's edges are drawn too.
            drawn = char in "|/\\$", char == "_"
            due = left != space, left == space and below != space
        else:
            drawn = char in "▏▎", bool(style & UNDERLINED)
            due = left not in (None, space), below not in (None, space)
        if space != FINISH and drawn != due:
            wrong.append((x, y, char))
    return wrong
