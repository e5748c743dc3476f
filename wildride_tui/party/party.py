"""Who is at a party, and the game that they are playing. It knows no screen and no network."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from wildride_tui.files.names import numbered_if_taken
from wildride_tui.files.settings.values import Steering
from wildride_tui.network.codes import random_letters
from wildride_tui.rules.deal import MAX_PLAYERS, MIN_PLAYERS
from wildride_tui.rules.errors import WildRideError
from wildride_tui.table.game_setup import GameSetup
from wildride_tui.table.race import Race
from wildride_tui.table.saving import SavedTable
from wildride_tui.table.seating import BOT_PREFIX, USUAL_BOT, bot_in, persons_name

MOST_PEOPLE = 20
"""Those who do not get a seat watch."""
USUAL_STEERING = Steering.BRISK


@dataclass(eq=False)
class Person:
    name: str
    phone: str | None = None
    """The hash of its cookie."""
    at_keyboard: bool = False
    steering: Steering | None = None
    """Their own choice, for the next game to start."""


class Party:
    def __init__(self, setup: GameSetup) -> None:
        """The set-up's people play at the keyboard."""
        steering = setup.steering or USUAL_STEERING
        self.setup = setup.on_boards(setup.boards)._replace(steering=steering)
        self.people: list[Person] = []
        """In the order in which they came, which is that of the seats."""
        self.bots: list[str] = []
        self.link = random_letters(16).lower()
        self.code = f"{random_letters(3)}-{random_letters(3)}"
        self.table: SavedTable | None = None
        self.race_on_screen: Race | None = None
        """Phones keep its results back, so as not to spoil the finish."""
        self.listeners: list[Callable[[], object]] = []
        for entry in setup.players:
            if bot := bot_in(entry):
                self.bots.append(bot)
            else:
                self.add(entry)

    def changed(self) -> None:
        for listener in list(self.listeners):
            listener()

    # People

    def add(self, name: str, phone: str | None = None) -> None:
        """A name wins no seat: one that is taken gets a number."""
        if len(self.people) >= MOST_PEOPLE:
            raise WildRideError(f"The party is full, with {MOST_PEOPLE} people.")
        self.people.append(Person(self._free_name(name), phone, at_keyboard=phone is None))
        if not self.table:
            del self.bots[self.room_for_bots :]
        self.changed()

    def rename(self, person: Person, name: str) -> None:
        person.name = self._free_name(name, but=person)
        self.changed()

    def remove(self, person: Person) -> None:
        """Only somebody with no seat in a game."""
        if person in self.people and self.seat_of(person) is None:
            self.people.remove(person)
            self.changed()

    def _free_name(self, name: str, but: Person | None = None) -> str:
        taken = [person.name for person in self.people if person is not but]
        if self.table:
            taken += [*self.table.names, *self.table.screen_names]
        return numbered_if_taken(persons_name(name), taken)

    @property
    def room_for_bots(self) -> int:
        return max(0, MAX_PLAYERS - len(self.people))

    # The game

    @property
    def line_up(self) -> tuple[str, ...]:
        """As `--players` takes it. A bot joins somebody who would be alone."""
        names = [person.name for person in self.people[:MAX_PLAYERS]]
        bots = self.bots or ([USUAL_BOT] if 0 < len(names) < MIN_PLAYERS else [])
        return (*names, *(BOT_PREFIX + bot for bot in bots))[:MAX_PLAYERS]

    def start(self) -> None:
        if len(self.line_up) < MIN_PLAYERS:
            raise WildRideError("Nobody has joined yet.")
        table = self.setup._replace(players=self.line_up).open_table()
        self.setup = self.setup._replace(seed=None, save_path=None)  # They were for one game.
        for seat, person in enumerate(self.people[:MAX_PLAYERS]):
            table.steer([seat], person.steering or table.steering_of(seat))
        self.play(table)

    def play(self, table: SavedTable) -> None:
        self.table = table
        if table.newly_dealt:
            table.changed()  # The deal is saved before anyone sees it.
        self.changed()

    def gather_again(self) -> None:
        for person in self.people:
            if self.table and (seat := self.seat_of(person)) is not None:
                person.steering = self.table.steering_of(seat)
        self.table = None
        del self.bots[self.room_for_bots :]
        self.changed()

    # Seats

    def seat_of(self, person: Person) -> int | None:
        table = self.table
        return table.names.index(person.name) if table and person.name in table.names else None

    @property
    def keyboard_seats(self) -> list[int]:
        seats = (self.seat_of(person) for person in self.people if person.at_keyboard)
        return sorted(seat for seat in seats if seat is not None)

    def has_stand_in(self, person: Person) -> bool:
        return self.table is not None and self.seat_of(person) in self.table.stand_ins

    def move_seat(self, person: Person, *, at_keyboard: bool) -> None:
        """To the keyboard, or back to their phone. Either way, any bot gives it up."""
        person.at_keyboard = at_keyboard
        self.stand_in(person, playing=False)

    def move_seat_to_phone(self, person: Person, watcher: Person) -> None:
        """The phone that held it is a stranger from now on."""
        if watcher in self.people and self.seat_of(watcher) is None:
            self.people.remove(watcher)
            person.phone = watcher.phone
            self.move_seat(person, at_keyboard=False)

    def stand_in(self, person: Person, *, playing: bool) -> None:
        if self.table and (seat := self.seat_of(person)) is not None:
            self.table.stand_in(seat, playing=playing)
            self.table.changed()
        self.changed()
