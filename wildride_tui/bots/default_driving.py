"""The default way to drive a card: best for your own car, worst for a rival's.

The rookie drives so, and so do demos and puzzles wherever nobody says otherwise.
"""

from wildride_tui.rules.cards import Car
from wildride_tui.rules.decisions import Drive, NameCar
from wildride_tui.rules.movement import Route
from wildride_tui.rules.track import FINISH
from wildride_tui.rules.turn import Turn


def default_stop(drive: Drive, turn: Turn) -> Route:
    track = turn.traffic.track
    pick = min if turn.teams.owners.get(drive.car) == drive.seat else max
    return pick(drive.options, key=lambda r: (track.distance[r.stop], -track.fronts[r.stop]))


def default_wild(wild: NameCar, turn: Turn) -> Car:
    """Your own car that gains most; failing that, the rival who ends up furthest back."""
    distance = turn.traffic.track.distance

    def appeal(car: Car) -> tuple[bool, float]:
        named = turn.after(car)
        assert isinstance(named.decision, Drive)
        stop = default_stop(named.decision, named).stop
        if turn.teams.owners.get(car) != wild.seat:
            return False, distance[stop]
        gain = distance[turn.traffic.cars[car]] - distance[stop]
        return True, gain + wild.speed * (stop == FINISH)

    return max(wild.options, key=appeal)


def default_choice(turn: Turn) -> Car | Route:
    if isinstance(turn.decision, NameCar):
        return default_wild(turn.decision, turn)
    assert turn.decision
    return default_stop(turn.decision, turn)


def drive_by_default(turn: Turn) -> Turn:
    """The turn with the rest of its card driven."""
    while turn.decision:
        turn = turn.after(default_choice(turn))
    return turn
