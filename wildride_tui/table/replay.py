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


class Playhead:
    """One seat's way through answers that have been given, as far as `until`."""

    def __init__(self, race: Race, seat: int | None, moment: int, until: int) -> None:
        self.race, self.seat, self.moment, self.until = race, seat, moment, until

    @property
    def behind(self) -> int:
        return self.until - self.moment

    def view(self) -> View:
        return self.race.view(self.seat, self.moment)

    def next_events(self) -> tuple[Event, ...]:
        return self.race.answers[self.moment].events

    def advance(self) -> None:
        self.moment += 1


class Replay:
    """From `start` to the race's latest moment."""

    def __init__(self, race: Race, names: Sequence[str], start: int = 0) -> None:
        # A copy, since the table may play on or undo meanwhile.
        self._race = Race(race.board, race.start)
        self._race.answers = race.answers[:]
        self.board, self.names = race.board, names
        self.start, self.end = start, self._race.now
        self.finished = self._race.game.result is not None
        self.moment = start

    def view(self, seat: int | None) -> View:
        return self.next_answer(seat).view()

    def next_answer(self, seat: int | None) -> Playhead:
        return Playhead(self._race, seat if self.finished else None, self.moment, self.moment + 1)

    def history(self) -> Iterator[Event]:
        return self._race.events(0, self.moment)

    def find(self, mark: str, direction: int = 1) -> int | None:
        """The nearest moment that way which comes just after such an event."""
        end = self.end + 1 if direction > 0 else self.start
        for moment in range(self.moment + direction, end, direction):
            if any(MARKS[mark](e, self.board.track) for e in self._race.events(moment - 1, moment)):
                return moment
        return None
