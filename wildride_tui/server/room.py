"""One table on the server and the people round it, from gathering to the final results."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from contextvars import Context
from pathlib import Path
from time import time

from wildride_tui.files.atomic import write_private
from wildride_tui.files.boards.library import Listing
from wildride_tui.files.reading.faults import cause_of
from wildride_tui.rules.deal import MAX_PLAYERS, MIN_PLAYERS
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server.guest import Guest, Party, free_name
from wildride_tui.server.log import log, log_fault
from wildride_tui.server.room_file import RoomFile, SavedParty
from wildride_tui.server.ssh.driver import in_own_app
from wildride_tui.table.game_setup import GameSetup
from wildride_tui.table.saving import SavedTable, new_game, rematch
from wildride_tui.table.seating import BOT_PREFIX, seat_players

USUAL_SEATS = 4
USUAL_BOT = "rookie"
STAND_IN = "pro"


class SharedTable(SavedTable):
    """A table that several apps follow."""

    def subscribe(self, on_change: Callable[[], None]) -> Callable[[], None]:
        return super().subscribe(in_own_app(on_change))


class Room:
    def __init__(
        self, path: Path, setup: GameSetup, bot_pool: Executor, announce: Callable[[Room], None]
    ) -> None:
        """`announce` is called when anything changes but the game itself."""
        self.path, self.setup = path, setup
        self.number = int(path.stem)
        self.parties: list[Party] = []
        self.guests: list[Guest] = []
        """Everyone here, spectators too."""
        self.bots = [USUAL_BOT] * USUAL_SEATS
        """For each seat, who takes it if nobody else has by the start."""
        self.table: SharedTable | None = None
        """None until the start."""
        self.last_attended = time()
        self._bot_pool, self._announce = bot_pool, announce
        self._attended = asyncio.Event()
        self._bots_playing: asyncio.Task[None] | None = None

    @property
    def names(self) -> list[str]:
        return [name for party in self.parties for name in party.names]

    @property
    def opener(self) -> Party | None:
        """Who runs the table. While they are away, the next to have joined does."""
        return next((party for party in self.parties if party.guest), None)

    @property
    def free_seats(self) -> int:
        return 0 if self.table else len(self.bots) - len(self.names)

    @property
    def finished(self) -> bool:
        return self.table is not None and self.table.finished

    @property
    def under_way(self) -> bool:
        return self.table is not None and not self.table.finished

    @property
    def abandoned(self) -> bool:
        """Whether there is nothing left to come back to."""
        return not self.parties

    def party_of(self, guest: Guest) -> Party | None:
        return next((party for party in self.parties if party.guest is guest), None)

    def seats_of(self, party: Party) -> list[int]:
        assert self.table
        return [self.table.names.index(name) for name in party.names]

    def changed(self) -> None:
        if self.opener:
            self._attended.set()
        else:
            self._attended.clear()
        if self.table and not self.abandoned:
            self.table.changed()
        self._announce(self)

    # Coming and going

    def join(self, guest: Guest) -> None:
        """Take a seat, or one more at the same keyboard."""
        if not self.free_seats:
            raise WildRideError("That race has begun." if self.table else "That table is full.")
        if party := self.party_of(guest):
            party.names.append(free_name(f"Player {len(self.names) + 1}", self.names))
            self.changed()
        else:
            self.parties.append(Party([free_name(guest.name, self.names)], guest.key))
            self.seat(guest, self.parties[-1])

    def seat(self, guest: Guest, party: Party) -> None:
        """A link can die unnoticed, so the newer connection wins."""
        if earlier := party.guest:
            self.guests.remove(earlier)
            earlier.dismiss("Your seat has been taken back from another connection.")
        party.guest = guest
        guest.codes.add(party.code)
        if self.table:
            for seat in self.seats_of(party):
                self.table.stand_ins.pop(seat, None)
        log.info("%s sat down at table %d", party.names[0], self.number)
        self.admit(guest)

    def admit(self, guest: Guest) -> None:
        self.guests.append(guest)
        self.changed()

    def leave(self, guest: Guest, *, on_purpose: bool) -> None:
        """Seats are kept, unless they were left on purpose before the start or after the end."""
        self.guests.remove(guest)
        if party := self.party_of(guest):
            party.guest, self.last_attended = None, time()
        if party and on_purpose and not self.under_way:
            self.release(party)
        else:
            self.changed()

    def release(self, party: Party) -> None:
        """Give a party's seats up for good: to newcomers before the start, and to bots after."""
        if self.table:
            self.table.stand_ins |= dict.fromkeys(self.seats_of(party), STAND_IN)
        self.parties.remove(party)
        self.changed()

    def let_bot_stand_in(self, party: Party, playing: bool = True) -> None:
        if self.table and not party.guest:
            for seat in self.seats_of(party):
                self.table.stand_ins.pop(seat, None)
                if playing:
                    self.table.stand_ins[seat] = STAND_IN
            self.changed()

    # Playing

    def resize(self, by: int) -> None:
        size = max(MIN_PLAYERS, len(self.names), min(len(self.bots) + by, MAX_PLAYERS))
        self.bots = [*self.bots, self.bots[-1]][:size]
        self.changed()

    def start(self, boards: Mapping[str, Listing]) -> None:
        names: list[str] = []
        for party in self.parties:
            for number, typed in enumerate(party.names):
                party.names[number] = free_name(typed, names)
                names.append(party.names[number])
        setup = self.setup
        players = seat_players([*names, *(BOT_PREFIX + bot for bot in self.bots[len(names) :])])
        keys = [setup.board, setup.second_board] if setup.tour else [setup.board]
        files = [loaded.file for key in keys if (loaded := boards[key].loaded)]
        self._play(SharedTable(new_game(players, files, setup.rules)))
        log.info("Table %d started: %s", self.number, ", ".join(p.name for p in players))
        self.changed()

    def rematch(self) -> None:
        """The same seats and rules, dealt afresh. Bots keep the seats that were given up."""
        if self.table and self.finished:
            table = SharedTable(rematch(self.table.to_save()))
            table.stand_ins = self.table.stand_ins
            self.stop()
            self._play(table)
            log.info("Table %d started again", self.number)
            self.changed()

    def resume(self, kept: RoomFile) -> None:
        table = SharedTable(kept.game)
        table.stand_ins = dict(kept.stand_ins)
        self.parties = [
            Party([table.names[seat] for seat in party.seats], party.key, party.code)
            for party in kept.parties
        ]
        self._play(table)

    def stop(self) -> None:
        if self._bots_playing:
            self._bots_playing.cancel()

    def _play(self, table: SharedTable) -> None:
        self.table, table.keep = table, self._keep
        # In a context of its own, or the task would belong to the app that pressed Start.
        self._bots_playing = asyncio.create_task(self._play_bots(table), context=Context())

    async def _play_bots(self, table: SharedTable) -> None:
        """Bots wait for no screen, but they do not play on in an empty room."""
        while not table.finished:
            try:
                await self._attended.wait()
                await table.play_bots(self._bot_pool, self._attended.wait)
            except Exception as error:
                log_fault(f"A bot at table {self.number} failed, and will try again", error)
                await asyncio.sleep(5)
        log.info("Table %d finished", self.number)
        self._announce(self)

    def _keep(self) -> str:
        assert self.table
        if self.abandoned:
            return ""
        kept = RoomFile(
            parties=tuple(
                SavedParty(seats=tuple(self.seats_of(party)), code=party.code, key=party.key)
                for party in self.parties
            ),
            stand_ins=tuple(self.table.stand_ins.items()),
            game=self.table.to_save(),
        )
        try:
            # Waiting for the disk would hold up every other table.
            write_private(self.path, kept.model_dump_json() + "\n", durable=False)
        except OSError as error:
            if not self.table.warning:
                log.error("Cannot save %s: %s", self.path, cause_of(error))
            return "The server cannot save this game. It goes on."
        return ""
