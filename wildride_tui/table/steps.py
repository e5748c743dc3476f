"""What a front end is to do next in a race, as `LocalSeats.next_step` tells it."""

from dataclasses import dataclass

from wildride_tui.rules.events import Event


@dataclass(frozen=True)
class TakenBack:
    """Answers that had been shown are undone, and the seats' view has gone back."""

    public: bool
    """False if all that went was sealed bids or bets."""


@dataclass(frozen=True)
class Show:
    """Answers have been given. Go through them with `next_events` and `advance`."""

    events: tuple[Event, ...]
    """Of them all. A sealed bid or bet has none."""


@dataclass(frozen=True)
class HandOver:
    """This seat is next, and its hand is covered until `uncover` is called."""

    seat: int
    passing: bool
    """False if its player has the keyboard already."""


@dataclass(frozen=True)
class Ask:
    """Put the decision in this seat's view, and `answer` it."""

    seat: int
    stake: str = ""
    """Why a player who steers briskly is asked for this stop, such as 'a block'."""


@dataclass(frozen=True)
class Wait:
    """For bots, or for people elsewhere."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class RaceOver:
    """Show the results. Unless it was the last, `next_race` goes on."""

    last: bool


Step = TakenBack | Show | HandOver | Ask | Wait | RaceOver
