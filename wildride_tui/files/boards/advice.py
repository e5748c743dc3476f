"""What to tell the maker of a board that has no faults."""

from collections.abc import Iterator

from wildride_tui.layout.board import Board
from wildride_tui.phrases import counted, quote
from wildride_tui.rules.cards import CARS, speed_8
from wildride_tui.rules.ruleset import RuleSet
from wildride_tui.rules.track import Track

USEFUL_SHARE = 2 / 3
"""Of the movement on the cards. Blocks, long ways round and unplayed cards take the rest."""
SMALLEST_VIEW = (40, 15)
"""The units of a board that an 80x24 window shows at once."""


def shortest_way(track: Track) -> int:
    """Steps from the pole to the finish, by road."""
    return int(track.distance[track.grid[0]])


def summary(board: Board) -> str:
    track = board.track
    extras = {"betting line": track.bet_lines, "ramp": track.ramps, "animal": track.animals}
    facts = [counted(len(track.spaces), "space"), counted(shortest_way(track), "step")]
    facts += [counted(len(things), noun) for noun, things in extras.items() if things]
    return f"{track.name}: {', '.join(facts)}."


def warnings(board: Board, rules: RuleSet) -> Iterator[str]:
    """What is legal, but probably not wanted."""
    track, road = board.track, board.road
    lines = [line for card in (*rules.deck, *map(speed_8, CARS)) for line in card.lines]
    movement = sum(line.speed for line in lines) / len(CARS)
    if shortest_way(track) > (enough := int(movement * USEFUL_SHARE)):
        yield (
            f"The deck is too short for this track: it suits {enough} steps at most, and the"
            f" shortest way takes {shortest_way(track)}, so few cars will finish."
            " Shorten the road, or play with a larger deck (--rules)."
        )
    fastest = max(line.speed for line in lines)
    for ramp in track.ramps:
        if ramp.min_speed > fastest:
            takeoff = quote(track.names[ramp.takeoff])
            yield f"No card is fast enough for the ramp at {takeoff}. Make it {fastest} or less."
    width, height = SMALLEST_VIEW
    if road.width > width or road.height > height:
        yield (
            f"The picture is {road.width} by {road.height} units, and an 80x24 window shows"
            f" {width} by {height} at once."
        )
