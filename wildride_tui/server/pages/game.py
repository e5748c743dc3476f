"""The race as a guest has it: with chat, and ways to deal with those who keep the table waiting."""

from __future__ import annotations

from functools import partial

from textual.timer import Timer

from wildride_tui.actions.action import Action
from wildride_tui.art.areas import Areas
from wildride_tui.art.canvas import Canvas
from wildride_tui.art.targets import Target
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server.actions.company import CompanyActions
from wildride_tui.server.news import in_own_visit
from wildride_tui.server.pages.chat import ChatPage, Composer, remark_keys
from wildride_tui.server.pages.context import GuestContext
from wildride_tui.server.pages.guests import guests_key
from wildride_tui.server.pages.news_line import draw_items, race_news
from wildride_tui.server.pages.results import TableResults
from wildride_tui.server.rooms import waiting
from wildride_tui.server.rooms.match import SharedTable
from wildride_tui.server.rooms.room import Room
from wildride_tui.ui.kit.keys import Care, Key, rare_job
from wildride_tui.ui.race.ending import Ending
from wildride_tui.ui.race.live import LiveGame
from wildride_tui.ui.race.page import RacePage
from wildride_tui.words.keys import Letter

ASIDE_SECONDS = 4


class SharedGame(LiveGame):
    table: SharedTable
    page: RacePage

    def __init__(self, context: GuestContext, room: Room) -> None:
        assert room.table
        self.context, self.guest, self.room = context, context.guest, room
        self.group = room.group_of(context.guest)
        super().__init__(room.table, room.seats_of(self.group) if self.group else ())
        self.composer = Composer(context, room.chat, done=partial(self._set_typing, False))
        self.typing = False

    def start(self) -> None:
        self.page.track.chat = True
        super().start()

    def show_results(self, ending: Ending) -> None:
        if ending.race is self.table.races[-1]:
            self.room.saw_results(self.guest, self.table.archived)
        self.page.app.push_screen(TableResults(ending, self.context, self.room).page)
        if self.typing and self.composer.field.text:
            self._show_chat()
        self.typing = False

    # Input

    def situation(self) -> object:
        return super().situation(), self.typing

    def keys(self) -> list[Key]:
        if self.typing:
            history = Key("tab", "all the chat", self._show_chat)
            back = Key("escape", "back to the race", partial(self._set_typing, False))
            return [*self.composer.keys(), history, back]
        keys, context, chat = super().keys(), self.context, self.room.chat
        talk = Key(Letter.CHAT, context.chat_label(chat), partial(self._set_typing, True))
        guests = guests_key(self.page.game_app, context, self.room)._replace(listed=True)
        at = next(n for n, key in enumerate(keys) if key.names == Letter.MONEY)
        company = [*self._players_keys(), talk, guests]
        return [*keys[:at], *company, *keys[at:], *remark_keys(context, chat)]

    def _players_keys(self) -> list[Key]:
        if not self.group or self.table.finished:
            return []
        room, guest = self.room, self.guest
        bot = Key(Letter.BOT, "stand-in", self._call_bots, listed=True, care=Care.ONCE)
        if waiting.has_stand_in(room, self.group):
            take_over = partial(waiting.take_seat_back, room, guest)
            bot = Key(Letter.BOT, "take over", take_over, care=Care.ONCE)
        return [rare_job("nudge", partial(waiting.nudge, room, guest)), bot]

    def takes_key(self, key: str, character: str | None) -> bool:
        self.context.alert = ""
        if self.typing:
            return self.composer.field.pressed(key, character)
        return super().takes_key(key, character)

    def pasted(self, text: str) -> None:
        if self.typing:
            self.composer.field.insert(text)

    def menu_actions(self) -> list[Action]:
        return CompanyActions(self.room, self.guest).own_seat()

    def _set_typing(self, typing: bool) -> None:
        self.typing = typing
        self.context.read(self.room.chat)

    def _show_chat(self) -> None:
        self.typing = False
        self.page.app.push_screen(ChatPage(self.context, self.room, self.composer.field.text))
        self.composer.field.set("")

    def _call_bots(self) -> None:
        room, guest = self.room, self.guest
        others = [group for group in waiting.awaited(room) if group is not self.group]
        if not others:
            raise WildRideError("Nobody is keeping you waiting. The menu has a stand-in for you.")
        for group in waiting.overdue(room, guest) or others[:1]:  # The latter says why not.
            waiting.call_stand_in(room, guest, group)

    # Drawing

    def draw_over(self, canvas: Canvas, areas: Areas) -> None:
        super().draw_over(canvas, areas)
        if box := areas.chat:
            line = box.y + box.height - 1
            if self.typing:  # Replies must stay in sight.
                box = box._replace(y=box.y - 1)
            draw_items(canvas, box, race_news(self.context, self.room))
            if self.typing:
                self.composer.draw(canvas, line)


class SharedRacePage(RacePage):
    """The answer to a key is drawn at once. Any other frame takes its turn."""

    def __init__(self, game: SharedGame) -> None:
        super().__init__(game)
        self.draw_now = in_own_visit(super().redraw)
        self._game, self._frames, self._answering = game, game.context.frames, False
        self._unsaying: Timer | None = None

    def offered_keys(self) -> list[Key]:
        """While a guest types, the track's keys are letters like any other."""
        return self._game.keys() if self._game.typing else super().offered_keys()

    def pressed(self, key: str, character: str | None) -> None:
        try:
            super().pressed(key, character)
        except WildRideError as error:
            self.say(str(error))
        self._answering = True

    def say(self, text: str) -> None:
        """It lies over the table's news, so it does not wait for a key to go."""
        super().say(text)
        if self._unsaying:
            self._unsaying.stop()
        self._unsaying = self.set_timer(ASIDE_SECONDS, self._unsay)

    def _unsay(self) -> None:
        super().say("")
        self.redraw()

    def clicked(self, target: Target | None) -> None:
        super().clicked(target)
        self._answering = True

    def redraw(self) -> None:
        if self._answering:
            self._answering = False
            self._frames.discard(self.draw_now)
            self.draw_now()
            self._frames.give_way()
        else:
            self._frames.add(self.draw_now)
