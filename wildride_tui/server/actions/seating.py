"""What a guest may do at a table before its race."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any

from wildride_tui.actions.action import Action, Field, Reply, setting
from wildride_tui.actions.choices import Choices
from wildride_tui.actions.race import steering_action
from wildride_tui.actions.variants import Variants
from wildride_tui.bots import BOTS
from wildride_tui.files.settings.values import Steering
from wildride_tui.phrases import counted, listed
from wildride_tui.rules.deal import MAX_PLAYERS, MIN_PLAYERS
from wildride_tui.server import words
from wildride_tui.server.actions.company import CompanyActions
from wildride_tui.server.guest import Group, Guest
from wildride_tui.server.rooms.room import FOR_THE_RUNNER, Room
from wildride_tui.server.rooms.seating import PACES, Pace
from wildride_tui.words.reading import Unclear, named, words_in
from wildride_tui.words.text import Span, dim, short_name, strong
from wildride_tui.words.variants import ABOUT_BOTS

KINDS_OF_BOT = {bot: bot for bot in BOTS}


class SeatingActions:
    def __init__(self, room: Room, guest: Guest) -> None:
        self.room, self.guest, self._company = room, guest, CompanyActions(room, guest)

    def __call__(self) -> list[Action]:
        room, seating = self.room, self.room.seating
        sizes = range(max(MIN_PLAYERS, len(room.names)), MAX_PLAYERS + 1)
        seats = Choices({n: str(n) for n in sizes}, len(seating.bots), self._set_seats)
        paces = {pace: words.pace_name(pace) for pace in (*PACES, seating.pace)}
        pace = Choices(paces, seating.pace, lambda pace: self._arrange(pace=pace))
        about_pace = words.about_pace(seating.pace, room.services.limits.stand_in_seconds)
        bots = Action(
            "Bots",
            "Which bot takes the free seats.",
            read=self._read_bots,
            parts=lambda: list(map(self._free_seat, range(len(room.names), len(seating.bots)))),
            verb="bots bot",
            example="pro",
        )
        board, season = self.variants.board_actions()
        return [
            *self._start(),
            self._names(),
            self._for_the_runner(bots),
            *self._at_this_keyboard(),
            steering_action(self.guest.steering, self._steer),
            self._for_the_runner(setting("Seats", "How many play, people and bots.", seats, "3")),
            self._for_the_runner(
                setting("Pace", about_pace, pace, "60")._replace(
                    verb="clock pace", help="The seconds for each answer, or off, or slow."
                )
            ),
            self._company.privacy(),
            self._for_all_to_read(board),
            self._for_the_runner(season),
            *map(self._for_the_runner, self.variants.rule_actions()),
            self._company.leave(),
        ]

    @property
    def variants(self) -> Variants:
        boards = self.room.services.boards
        return Variants(self.room.seating.setup, boards, lambda setup: self._arrange(setup=setup))

    def summary(self) -> Iterator[str]:
        room, seating = self.room, self.room.seating
        free = Counter(seating.bots[len(room.names) :])
        yield f"Seated: {listed(room.names, 'and')}." if room.names else ""
        if free:
            bots = [counted(number, f"{bot} bot") for bot, number in free.items()]
            yield f"Unless somebody comes: {listed(bots, 'and')}."
        yield from self.variants.summary()
        if seating.pace != Pace():
            yield words.about_pace(seating.pace, room.services.limits.stand_in_seconds)
        if room.code:
            code = f" Its code is {room.code}." if room.group_of(self.guest) else ""
            yield f"The table is private.{code}"

    def _for_the_runner(self, action: Action) -> Action:
        allowed = self.room.is_run_by(self.guest)
        return action if allowed else action._replace(refusal=FOR_THE_RUNNER)

    def _for_all_to_read(self, action: Action) -> Action:
        """Anyone may type it, to hear its list. The room refuses a change."""
        parts = list(map(self._for_the_runner, action.parts())) if action.parts else []
        return action._replace(parts=lambda: parts)

    def _start(self) -> list[Action]:
        """While seats are free it comes second, so that no stray Enter shuts friends out."""
        room, free = self.room, self.room.free_seats
        about = "Bots take the free seats." if free else "Every seat is taken."
        if reading := words.name_list(g.name for g in room.groups if room.lags(g.guest)):
            about = f"Still reading the results: {reading}. {about}"
        label = f"Start now, with {counted(free, 'bot')}" if free else "Start the race"
        begin = partial(room.start, self.guest)
        start = Action(
            label,
            about,
            begin,
            verb="start",
            help="Start the race.",
            example="the race",
            final=True,
        )
        if not room.is_run_by(self.guest):
            about = (
                f"The race begins when {room.runner.name if room.runner else 'somebody'} starts it."
            )
            return [Action("Waiting for the start", about), self._for_the_runner(start)]
        if not free:
            return [start]
        way = "They join with the table's code." if room.code else "Their lobby offers this table."
        return [Action("Waiting for friends", f"{way} When all are here, choose Start."), start]

    def _names(self) -> Action:
        """Typed, it renames. On a page, its parts show who sits where."""
        room = self.room
        people = [(group, n) for group in room.groups for n in range(len(group.names))]
        return Action(
            "Name",
            "Change your name.",
            read=partial(room.rename, self.guest, 0),
            parts=lambda: [self._taken_seat(seat, *who) for seat, who in enumerate(people, 1)],
            example="Ann",
        )

    def _taken_seat(self, seat: int, group: Group, number: int) -> Action:
        label, name = f"Seat {seat}", group.names[number]
        if group.guest is self.guest:
            value = [strong(short_name(name, 14)), dim(" (you)")]
            field = Field(name, partial(self._rename, number))
            return Action(label, "Your seat. Type to change the name.", value=value, field=field)
        state = "results" if self.room.lags(group.guest) else "" if group.guest else "away"
        away = [Span(f" ({state})", "warning")] if state else []
        value = [strong(short_name(name, 10 if away else 24)), *away]
        return self._company.person(group)._replace(label=label, value=value)

    def _free_seat(self, seat: int) -> Action:
        bot = self.room.seating.bots[seat]
        return Action(
            f"Seat {seat + 1}",
            f"If nobody joins here, the {bot} plays. {ABOUT_BOTS.get(bot, '')}",
            value=[dim("free, or "), bot],
            choices=Choices(KINDS_OF_BOT, bot, partial(self._set_bot, seat)),
        )

    def _at_this_keyboard(self) -> list[Action]:
        room, guest, group = self.room, self.guest, self.room.group_of(self.guest)
        return [
            *self._company.seats_to_take(),
            Action(
                "Add a player at this keyboard",
                "For someone beside you. Hands are covered as you pass the keyboard.",
                partial(room.join, guest),
                verb="add",
                help="Add a player at this keyboard.",
                refusal="" if group and room.free_seats else "That takes your seat and a free one.",
            ),
            Action(
                "Remove the last player added",
                do=partial(room.drop_last_player, guest),
                verb="drop",
                refusal="" if group and group.names[1:] else "You have added nobody.",
            ),
        ]

    def _arrange(self, **changes: Any) -> None:
        self.room.arrange(self.guest, self.room.seating._replace(**changes))

    def _steer(self, steering: Steering) -> Reply:
        self.guest.steering = steering
        return Reply([f"Your steering: {steering}."])

    def _set_seats(self, seats: int) -> None:
        self.room.arrange(self.guest, self.room.seating.with_seats(seats, len(self.room.names)))

    def _set_bot(self, seat: int, bot: str) -> None:
        bots = self.room.seating.bots
        self._arrange(bots=(*bots[:seat], bot, *bots[seat + 1 :]))

    def _read_bots(self, text: str) -> None:
        """One kind for all the free seats, or a kind for each in turn."""
        if not (kinds := [named(word, KINDS_OF_BOT, "a bot") for word in words_in(text)]):
            raise Unclear(f"The bots are {listed(BOTS, 'and')}. As in: bots pro.")
        bots, people = self.room.seating.bots, len(self.room.names)
        self._arrange(bots=(*bots[:people], *kinds, *kinds[-1:] * MAX_PLAYERS)[: len(bots)])

    def _rename(self, number: int, typed: str) -> None:
        if typed.strip():
            self.room.rename(self.guest, number, typed)
