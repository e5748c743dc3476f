"""A table before its race: who sits where, and what its runner may change."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from wildride_tui.bots import BOTS
from wildride_tui.phrases import counted
from wildride_tui.plain.commands import Command
from wildride_tui.plain.console import Console
from wildride_tui.plain.reading import Unclear, named, number_in, words_in
from wildride_tui.plain.set_up import Variants, in_words, switched
from wildride_tui.plain.speech import all_of
from wildride_tui.rules.deal import MAX_PLAYERS, MIN_PLAYERS
from wildride_tui.server import words
from wildride_tui.server.guest import Guest
from wildride_tui.server.rooms.room import Room
from wildride_tui.server.rooms.seating import PACES, Pace
from wildride_tui.table.game_setup import GameSetup


def seating_lines(room: Room, guest: Guest) -> Iterator[str]:
    seating = room.seating
    bots = [counted(n, f"{bot} bot") for bot, n in Counter(seating.bots[len(room.names) :]).items()]
    free = f" Unless somebody comes: {all_of(bots)}." if bots else ""
    yield f"Seated: {all_of(room.names)}.{free}"
    yield from in_words(seating.setup, room.services.boards)
    if seating.pace != Pace():
        yield words.about_pace(seating.pace, room.services.limits.stand_in_seconds)
    if room.code:
        code = f" Its code is {room.code}." if room.party_of(guest) else ""
        yield f"The table is private.{code}"


class Arranging:
    """The room refuses whatever is not this guest's to change."""

    def __init__(self, console: Console, room: Room, guest: Guest) -> None:
        self.console, self.room, self.guest = console, room, guest

    def commands(self) -> list[Command]:
        room, guest = self.room, self.guest
        variants = Variants(
            self.console, room.services.boards, lambda: room.seating.setup, self._set
        )
        return [
            Command("start", "Start the race.", lambda _: room.start(guest), "the race"),
            Command("name", "Change your name.", lambda text: room.rename(guest, 0, text), "Ann"),
            Command("seats", "How many seats there are.", self._seats, "3"),
            Command("bots bot", "Which bot takes the free seats.", self._bots, "pro"),
            Command("clock", "The seconds for each answer, or off, or slow.", self._pace, "60"),
            Command("private", words.ABOUT_PRIVATE.partition(".")[0] + ".", self._private, "on"),
            *variants.commands(),
        ]

    def _set(self, setup: GameSetup) -> None:
        self.room.arrange(self.guest, self.room.seating._replace(setup=setup))

    def _seats(self, text: str) -> None:
        seats, least = number_in(text) or 0, max(MIN_PLAYERS, len(self.room.names))
        if not least <= seats <= MAX_PLAYERS:
            raise Unclear(f"This table can have {least} to {MAX_PLAYERS} seats.")
        self.room.arrange(self.guest, self.room.seating.with_seats(seats, len(self.room.names)))

    def _bots(self, text: str) -> None:
        """One kind for all the free seats, or a kind for each in turn."""
        kinds = [named(word, {bot: bot for bot in BOTS}, "a bot") for word in words_in(text)]
        if not kinds:
            raise Unclear(f"The bots are {all_of(BOTS)}. As in: bots pro.")
        seating, people = self.room.seating, len(self.room.names)
        for seat in range(people, len(seating.bots)):
            seating = seating.with_bot(seat, kinds[min(seat - people, len(kinds) - 1)])
        self.room.arrange(self.guest, seating)

    def _pace(self, text: str) -> None:
        paces = {"slow" if pace.slow else str(pace.clock or "off"): pace for pace in PACES}
        if text.lower() not in paces:
            raise Unclear(f"The clocks are {all_of(paces)}.")
        self.room.arrange(self.guest, self.room.seating._replace(pace=paces[text.lower()]))

    def _private(self, text: str) -> None:
        self.room.set_private(self.guest, switched(text, bool(self.room.code)))
