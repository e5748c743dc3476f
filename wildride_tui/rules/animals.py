"""The animals' move at the end of a turn (W6, W7)."""

from wildride_tui.rules.events import AnimalMoved
from wildride_tui.rules.track import FINISH, Animal
from wildride_tui.rules.traffic import Traffic


def crossed(line: float, before: Traffic, after: Traffic) -> bool:
    """Whether any car crossed a line between two positions."""
    fronts = before.track.fronts
    now = after.cars
    for car, space in before.cars.items():
        if fronts[space] <= line < fronts[now.get(car, FINISH)]:
            return True
    return False


def pocket_behind(space: int, traffic: Traffic) -> Animal | None:
    """The animal, if every step from this space is on to one."""
    onward = {traffic.at(step.to) for step in traffic.track.steps[space]}
    return animal if len(onward) == 1 and isinstance(animal := onward.pop(), Animal) else None


def next_perch(animal: Animal, perch: int, traffic: Traffic) -> int | None:
    """W7: the animal's next open space, or None if it would leave the board."""
    later = range(perch + 1, len(animal.perches))
    return next((index for index in later if not traffic.at(animal.perches[index].space)), None)


def move_animals(before: Traffic, after: Traffic) -> tuple[Traffic, list[AnimalMoved]]:
    """W6: each animal whose line a car crossed during the turn moves once, in board order."""
    if not after.perches:
        return after, []
    moves = []
    for animal, perch in zip(after.track.animals, after.perches, strict=True):
        if perch is not None and crossed(animal.perches[perch].line, before, after):
            to = next_perch(animal, perch, after)
            after = after.with_animal(animal, to)
            moves.append(AnimalMoved(animal, perch, to))
    return after, moves
