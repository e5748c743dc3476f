"""A race to wind back and forth through. Its secrets show only if it is over."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from wildride_tui.rules.events import (
    AnimalMoved,
    BetsOpened,
    BidsShown,
    CardPlayed,
    CarMoved,
    Event,
    RaceEnded,
)
from wildride_tui.rules.track import Track
from wildride_tui.rules.view import View
from wildride_tui.table.race import Race

Mark = Callable[[Event, Track], bool]

MARKS: dict[str, Mark] = {
    "move": lambda event, _: True,
    "turn": lambda event, _: isinstance(event, CardPlayed | BidsShown | RaceEnded),
    "jump": lambda event, track: isinstance(event, CarMoved) and bool(event.ramps_jumped(track)),
    "animal": lambda event, _: isinstance(event, AnimalMoved),
    "bet": lambda event, _: isinstance(event, BetsOpened),
    "finish": lambda event, _: isinstance(event, CarMoved) and bool(event.place),
}


class Replay:
    def __init__(self, race: Race, names: Sequence[str]) -> None:
        # A copy, since the table may play on or undo meanwhile.
        self._race = Race(race.board, race.start)
        self._race.answers = race.answers[:]
        self.board, self.names = race.board, names
        self.length = race.now
        self.finished = race.game.result is not None
        self.moment = 0

    def view(self, seat: int | None) -> View:
        return self._race.view(seat if self.finished else None, self.moment)

    def history(self) -> Iterator[Event]:
        return self._race.events(0, self.moment)

    def next_events(self) -> list[Event]:
        return list(self._race.events(self.moment, self.moment + 1))

    def find(self, mark: str, direction: int = 1) -> int | None:
        """The nearest moment that way which comes just after such an event."""
        end = self.length + 1 if direction > 0 else 0
        for moment in range(self.moment + direction, end, direction):
            if any(MARKS[mark](e, self.board.track) for e in self._race.events(moment - 1, moment)):
                return moment
        return None
