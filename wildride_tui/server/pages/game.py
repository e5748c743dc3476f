"""The game as a guest sees it: with a bell, and word of who is away or still thinking."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from typing import cast

from wildride_tui.art.areas import Areas
from wildride_tui.art.canvas import Canvas
from wildride_tui.rules.decisions import Decision
from wildride_tui.server.guest import Guest, Party
from wildride_tui.server.lobby import Lobby
from wildride_tui.server.room import Room
from wildride_tui.server.ssh.driver import GuestApp
from wildride_tui.ui.kit.app import WildRideApp
from wildride_tui.ui.kit.form import Row
from wildride_tui.ui.kit.keys import Key
from wildride_tui.ui.race.live import LiveGame
from wildride_tui.ui.race.page import RacePage
from wildride_tui.words.text import Span, Words, dim, joined, short_name, width_of


def back_to_lobby(app: WildRideApp) -> None:
    app.notice = "That table has closed."
    app.go_home()


def shared_game_page(lobby: Lobby, guest: Guest, room: Room) -> RacePage:
    return RacePage(SharedGame(lobby, guest, room))


class SharedGame(LiveGame):
    def __init__(self, lobby: Lobby, guest: Guest, room: Room) -> None:
        assert room.table
        self.lobby, self.guest, self.room = lobby, guest, room
        self.party = room.party_of(guest)
        super().__init__(room.table, room.seats_of(self.party) if self.party else ())
        self._rung_for: Decision | None = None
        self._giving_up = self._moved_on = False

    def start(self) -> None:
        super().start()
        self._stop_following = self.lobby.subscribe(self._room_changed, self.room)
        self._room_changed()

    def stop(self) -> None:
        super().stop()
        self._stop_following()

    def came_into_sight(self) -> None:
        super().came_into_sight()
        self._giving_up = False

    def _room_changed(self) -> None:
        # A spectator may go on reading the results after the players have gone.
        if self.room.abandoned and not (self.party or self.room.finished or self._moved_on):
            self._moved_on = True
            back_to_lobby(self.page.game_app)
        elif self.room.table is not self.table and not self._moved_on:
            self._moved_on = True
            self.page.game_app.start_over(shared_game_page(self.lobby, self.guest, self.room))

    def rematch_keys(self) -> list[Key]:
        return [Key("n", "new game, same players", self.room.rematch)] * self._in_charge

    def arrived(self) -> None:
        """The bell rings once when play comes round, not at every step of one's own turn."""
        app, seat, race = cast(GuestApp, self.page.app), self.local.asked, self.local.race
        app.set_window_title(app.title if seat is None else f"Your turn - {app.title}")
        decision = None if seat is None else race.game.decision(seat)
        if decision is not None and decision is not self._rung_for:
            self._rung_for = decision
            if not race.answers or race.answers[-1].decision.seat not in self.local.seats:
                app.bell()

    # Those who are away

    @property
    def _missing(self) -> list[Party]:
        """Away, with no bot in their place."""
        away = [party for party in self.room.parties if not party.guest]
        return [] if self.table.finished else [p for p in away if not self._stand_in(p)]

    @property
    def _in_charge(self) -> bool:
        return self.party is not None and self.party is self.room.opener

    def _stand_in(self, party: Party) -> str | None:
        return self.table.stand_ins.get(self.room.seats_of(party)[0])

    def _fill_in(self) -> None:
        for party in self._missing:
            self.room.let_bot_stand_in(party)

    def keys(self) -> list[Key]:
        keys = super().keys()
        return [*keys, Key("b", "", self._fill_in)] if self._in_charge else keys

    def menu_rows(self) -> list[Row]:
        if not self.party:
            return []
        about_code = "If you are cut off, connect again and choose Rejoin with a code."
        return [
            Row("Rejoin code", self.party.code, about_code),
            *(self._party_row(party) for party in self.room.parties if party is not self.party),
            Row(
                "Really give up your seat?" if self._giving_up else "Give up your seat",
                "",
                "A bot plays on for you, and you cannot come back. Press Enter twice.",
                partial(self._give_up, self.party),
            ),
        ]

    def _party_row(self, party: Party) -> Row:
        label, bot = short_name(party.names[0], 14), self._stand_in(party)
        if party.guest:
            return Row(label, [dim("here")])
        about = "Whoever runs the table can let a bot stand in until they are back."
        row = Row(label, f"away, bot: {bot}" if bot else "away, no bot", about)
        if not self._in_charge:
            return row
        return row._replace(step=lambda _: self.room.let_bot_stand_in(party, not bot))

    def _give_up(self, party: Party) -> None:
        if self._giving_up and party.guest is self.guest:
            self.room.release(party)
            self.page.game_app.go_home()
        self._giving_up = True

    # Drawing

    def draw_over(self, canvas: Canvas, areas: Areas) -> None:
        """News goes beside the prompt, and covers the track only if it must be seen."""
        super().draw_over(canvas, areas)
        y, end = areas.prompt.y, canvas.width - 1
        room = end - 3 - width_of(self.explanation(self.page.hovered) or self.prompt())
        urgent = self._urgent_news()
        if width_of(urgent) > room:
            canvas.write_right(end, y - 1, urgent)
            urgent = []
        news = [*filter(None, [urgent, *self._other_news()])]
        while news and width_of(joined(news, "   ")) > room:
            news.pop()
        canvas.write_right(end, y, joined(news, "   "))

    def _urgent_news(self) -> Words:
        missing = [seat for party in self._missing for seat in self.room.seats_of(party)]
        if not self.asker.chooser and set(missing) & set(self.shown.view.waiting):
            offer = " Press b to let a bot stand in." * self._in_charge
            return [Span(f" Away: {self._names(missing)}.{offer} ", "dark", "warning")]
        others = [seat for seat in self.shown.view.waiting if seat not in self.local.seats]
        if self.shown.view.betting and self.local.asked is not None and others:
            return [Span(f" Still thinking: {self._names(others)} ", "accent", "bar")]
        return []

    def _other_news(self) -> Iterator[Words]:
        yield [dim(f"Rejoin code {self.party.code}" if self.party else "Watching")]
        if self.table.stand_ins and not self.table.finished:
            yield [dim(f"Bot for {self._names(sorted(self.table.stand_ins))}")]

    def _names(self, seats: Iterable[int]) -> str:
        return ", ".join(short_name(self.shown.names[seat], 10) for seat in seats)
