"""One table on the server and the people round it: seating, a game, results, and seating again.

Whatever a guest may not do raises WildRideError, with a sentence for that guest.
"""

from __future__ import annotations

from collections.abc import Callable
from weakref import WeakKeyDictionary

from wildride_tui.files.names import name_key
from wildride_tui.files.saves.format import SaveFile
from wildride_tui.network.codes import new_code
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server.chat import Chat
from wildride_tui.server.guest import Group, Guest, free_name
from wildride_tui.server.log import log
from wildride_tui.server.news import News
from wildride_tui.server.rooms.match import Match, SharedTable
from wildride_tui.server.rooms.score import Standing
from wildride_tui.server.rooms.seating import Seating
from wildride_tui.server.rooms.services import Services
from wildride_tui.table.game_setup import GameSetup
from wildride_tui.table.seating import USUAL_BOT

FOR_THE_RUNNER = "That is for whoever runs the table."


class Room:
    def __init__(
        self,
        number: int,
        services: Services,
        keep: Callable[[Room], str],
        announce: Callable[[Room], None],
    ) -> None:
        """`keep` saves it, and returns a warning or ''. `announce` tells the lobby of a change."""
        self.number, self.services = number, services
        self.groups: list[Group] = []
        """In the order in which they came."""
        self.guests: list[Guest] = []
        """Everyone here, those who only watch too."""
        self.seating = Seating(GameSetup(services.rules))
        self.match: Match | None = None
        """None while seats are being taken."""
        self.score: tuple[Standing, ...] = ()
        self.code: str | None = None
        """The way in, if the table is private."""
        self.barred: set[str] = set()
        """The marks of those who were removed."""
        self.requests: dict[Guest, int] = {}
        """The seat that each latecomer has asked for."""
        self._following: WeakKeyDictionary[Guest, SharedTable | None] = WeakKeyDictionary()
        """The game that each guest's screen shows."""
        self.nudged_at: dict[Group, float] = {}
        self.opened_by = ""
        self.used_at = services.clock.now()
        self.chat = Chat(services.manners, self._speaker, self.changed)
        self.news: News[[]] = News()
        """Of any change but a move within somebody's turn, which the table itself tells of."""
        self._keep, self._announce = keep, announce

    @property
    def table(self) -> SharedTable | None:
        return self.match.table if self.match else None

    @property
    def archived(self) -> int | None:
        return self.table.archived if self.table else None

    @property
    def names(self) -> list[str]:
        return [name for group in self.groups for name in group.names]

    @property
    def seat_names(self) -> list[str]:
        """The bots' too, once there are any."""
        return list(self.table.names) if self.table else self.names

    @property
    def watchers(self) -> list[Guest]:
        return [guest for guest in self.guests if not self.group_of(guest)]

    @property
    def attended(self) -> bool:
        return any(group.guest for group in self.groups)

    @property
    def runner(self) -> Group | None:
        """The opener, or while they are away the next to have joined. A new slow table is its
        opener's to start until it is full."""
        patient = self.seating.pace.slow and self.free_seats and not self.score
        return next((group for group in self.groups if group.guest or patient), None)

    @property
    def free_seats(self) -> int:
        return 0 if self.match else len(self.seating.bots) - len(self.names)

    @property
    def finished(self) -> bool:
        return self.table is not None and self.table.finished

    @property
    def under_way(self) -> bool:
        return self.table is not None and not self.table.finished

    @property
    def has_a_future(self) -> bool:
        """Whether there is reason to keep a seat for somebody who leaves it on purpose."""
        return self.under_way or (self.seating.pace.slow and not self.match)

    @property
    def plays_out(self) -> bool:
        """Whether everyone has left a game too late for it not to count: once a car is home."""
        if self.groups or not (self.match and self.match.resigned and self.under_way):
            return False
        table = self.match.table
        return bool(table.results or table.race.view(None).traffic.places)

    def group_of(self, guest: Guest) -> Group | None:
        return next((group for group in self.groups if group.guest is guest), None)

    def seats_of(self, group: Group) -> tuple[int, ...]:
        return tuple(map(self.seat_names.index, group.names))

    def name_of(self, guest: Guest) -> str:
        if group := self.group_of(guest):
            return group.name
        if name_key(guest.name) not in map(name_key, self.seat_names):
            return guest.name
        return free_name(guest.name, [*self.seat_names, *(each.name for each in self.watchers)])

    def _speaker(self, guest: Guest) -> str:
        return self.name_of(guest) + ("" if self.group_of(guest) else " (watching)")

    def is_run_by(self, guest: Guest) -> bool:
        return self.runner is not None and self.runner.guest is guest

    def is_open_to(self, guest: Guest) -> bool:
        if any(group.belongs_to(guest) for group in self.groups):
            return True
        if not self.groups or guest.mark in self.barred:
            return False
        return self.code is None or self.code in guest.codes

    def changed(self) -> None:
        if self.match:
            self.match.attend(self.attended or self.plays_out)
        self._announce(self)
        self.news.publish()

    # Coming and going

    def join(self, guest: Guest) -> None:
        """Take a free seat, or one more at the same keyboard."""
        self._check_open_to(guest)
        if not self.free_seats:
            raise WildRideError("That race has begun." if self.match else "That table is full.")
        if group := self.group_of(guest):
            group.names.append(free_name(f"Player {len(self.names) + 1}", self.names))
            self.changed()
        else:
            self.add_group(guest, free_name(guest.chosen_name, self.names))

    def add_group(self, guest: Guest, name: str) -> None:
        group = Group([name], guest.identity)
        self.groups.append(group)
        self.seat(guest, group)

    def seat(self, guest: Guest, group: Group) -> None:
        """Come back to a seat. A link can die unnoticed, so the newer connection wins."""
        if group not in self.groups or not group.belongs_to(guest):
            raise WildRideError("That seat is no longer yours.")
        if (earlier := group.guest) and earlier is not guest:
            self.guests.remove(earlier)
            earlier.dismiss("Your seat is now being played from another connection.")
        group.guest, group.key = guest, guest.key or group.key
        group.caller = guest.caller
        guest.codes.add(group.code)
        log.info("%s sat down at table %d", group.name, self.number)
        # At a slow table a stand-in was asked for, and may be meant to stay.
        if self.match and not self.seating.pace.slow:
            self.match.stand_in(self.seats_of(group), False)
        self._arrive(guest, f"{group.name} has sat down.")
        if nudge := self.take_nudge(guest, group):
            guest.notices.publish(nudge)

    def take_nudge(self, guest: Guest, group: Group) -> str:
        """The words of a nudge that has been waiting for this guest, or ''. They are told once."""
        nudge, group.nudge = group.nudge, None
        if nudge:
            self._keep(self)
        if not nudge or self.services.moderation.has_muted(guest, nudge.mark):
            return ""
        return f"{nudge.by} nudged you at table {self.number}."

    def watch(self, guest: Guest) -> None:
        self._check_open_to(guest)
        self._arrive(guest, f"{self.name_of(guest)} is watching.")

    def leave(self, guest: Guest, *, on_purpose: bool) -> None:
        """A seat is kept, unless it is left on purpose with nothing to come back for."""
        group = self.group_of(guest)
        self.guests.remove(guest)
        self.requests.pop(guest, None)
        self.chat.note(f"{self.name_of(guest)} has left.", guest)
        if group:
            group.guest, self.used_at = None, self.services.clock.now()
            group.steering, group.left_on_purpose = guest.steering, on_purpose
        if group and on_purpose and not self.has_a_future:
            self.release(group, f"You left table {self.number}.", told=True)
        else:
            self.changed()

    def release(self, group: Group, why: str, *, told: bool = False) -> None:
        """Take a group's seats for good: for newcomers before the start, and for bots after."""
        guest, seats = group.guest, self.seats_of(group)
        self.services.lost_seats.add(group, why, told=told or guest is not None)
        self.groups.remove(group)
        self.nudged_at.pop(group, None)
        if guest:
            self.show_out(guest, "" if told else why)
        if self.match:
            self.match.resign(seats, group.owner)
        self.changed()

    def show_out(self, guest: Guest, why: str) -> None:
        self.guests.remove(guest)
        self.requests.pop(guest, None)
        if why:
            guest.notices.publish(why)

    def close(self, why: str) -> None:
        for group in self.groups:
            self.services.lost_seats.add(group, why, told=group.guest is not None)
        self.groups.clear()
        if self.match:
            self.match.resigned.clear()
        for guest in list(self.guests):
            self.show_out(guest, why)
        self.changed()

    # Before the start

    def rename(self, guest: Guest, number: int, typed: str) -> None:
        """`number` counts the players at the guest's keyboard."""
        if (group := self.group_of(guest)) and not self.match and number < len(group.names):
            others = [name for name in self.names if name != group.names[number]]
            group.names[number] = free_name(typed, others)
            if not number:
                self.services.name_guest(guest, typed)
            self.changed()

    def drop_last_player(self, guest: Guest) -> None:
        if (group := self.group_of(guest)) and group.names[1:] and not self.match:
            group.names.pop()
            self.changed()

    def arrange(self, guest: Guest, seating: Seating) -> None:
        self._check_may_arrange(guest)
        self.seating = seating.with_seats(len(seating.bots), len(self.names))
        self.changed()

    def set_private(self, guest: Guest, private: bool) -> None:
        self.check_run_by(guest)
        self.code = new_code() if private else None
        self.changed()

    def start(self, guest: Guest) -> None:
        self._check_may_arrange(guest)
        match = self.play(self.seating.deal(self.names, self.services.boards), {})
        for group in self.groups:
            if steering := group.guest.steering if group.guest else group.steering:
                match.table.steer(self.seats_of(group), steering)
        match.allow_for_results(
            seat for each in self.groups if self.lags(each.guest) for seat in self.seats_of(each)
        )
        log.info("Table %d started: %s", self.number, ", ".join(match.table.names))
        self.changed()

    def play(self, game: SaveFile, stand_ins: dict[int, str]) -> Match:
        table, services = SharedTable(game), self.services
        table.stand_ins, table.keep = stand_ins, lambda: self._keep(self)
        table.executor_for = services.pools.for_bot
        self.match = Match(table, self.seating.pace, services.clock, self.changed)
        self.match.attend(self.attended)
        return self.match

    # After the end

    def saw_results(self, guest: Guest, game: int | None) -> None:
        """`game` is what `archived` was when it ended, since a rematch may have begun."""
        if group := self.group_of(guest):
            self.services.archive.mark_seen(game, group.code)

    def follow(self, guest: Guest) -> None:
        """Their screen shows the table as it now is, and stays with that game to its results."""
        behind, self._following[guest] = self.lags(guest), self.table
        if behind:
            self.news.publish()

    def lags(self, guest: Guest | None) -> bool:
        """Whether they are still at the results of a game that the table has left behind."""
        return guest is not None and self._following.get(guest) not in (None, self.table)

    def rematch(self, guest: Guest) -> None:
        """Back to the seating. Any player may ask, since it takes nobody's results away."""
        if self.match and self.finished and (group := self.group_of(guest)):
            bots = [player.bot for player in self.match.table.players if player.bot]
            people = [USUAL_BOT] * (len(self.match.table.players) - len(bots))
            self.seating = self.seating._replace(bots=(*people, *bots))
            for each in self.groups:
                each.called_for = None
                # They may have changed it in mid-game.
                (each.guest or each).steering = self.match.table.steering_of(self.seats_of(each)[0])
            self.match.stop()
            self.match = None
            self.requests.clear()
            self.chat.note(f"{group.name} wants a rematch.", guest)
            self.changed()

    def check_run_by(self, guest: Guest) -> None:
        if not self.is_run_by(guest):
            raise WildRideError(FOR_THE_RUNNER)

    def _arrive(self, guest: Guest, note: str) -> None:
        if guest not in self.guests:
            self.guests.append(guest)
        self.chat.note(note, guest)
        self.changed()

    def _check_may_arrange(self, guest: Guest) -> None:
        self.check_run_by(guest)
        if self.match:
            raise WildRideError("The race has begun.")

    def _check_open_to(self, guest: Guest) -> None:
        if not self.is_open_to(guest):
            raise WildRideError(f"Table {self.number} is not open to you.")
