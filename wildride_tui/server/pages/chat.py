"""Saying something, and the page that shows all that has been said."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from time import monotonic

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import draw_scrollbar
from wildride_tui.art.targets import Button
from wildride_tui.server import words
from wildride_tui.server.chat import REMARKS, Chat
from wildride_tui.server.pages.context import GuestContext
from wildride_tui.server.pages.guests import guests_key
from wildride_tui.server.rooms.room import Room
from wildride_tui.ui.kit.app import WildRideApp
from wildride_tui.ui.kit.form import next_of
from wildride_tui.ui.kit.keys import Care, Key
from wildride_tui.ui.kit.page import Page
from wildride_tui.ui.kit.text_field import TextField
from wildride_tui.words.keys import Letter
from wildride_tui.words.text import Span, fit, strong, width_of, wrap

REMARK_KEYS = "+-=*"
BLANK_LINE_SECONDS = 0.4
"""A second Enter that comes sooner is a slip, or a blank line in pasted text."""


def remark_keys(context: GuestContext, chat: Chat) -> list[Key]:
    return [
        Key(
            key,
            f"“{remark}”",
            partial(chat.say, context.guest, remark),
            listed=True,
            care=Care.ONCE,
        )
        for key, remark in zip(REMARK_KEYS, REMARKS, strict=False)
    ]


def chat_key(app: WildRideApp, context: GuestContext, room: Room) -> Key:
    label = context.chat_label(room.chat)
    return Key(Letter.CHAT, label, lambda: app.push_screen(ChatPage(context, room)))


class Composer:
    """The line in which a guest writes."""

    def __init__(self, context: GuestContext, chat: Chat, done: Callable[[], object]) -> None:
        """`done` is called for Enter on an empty line."""
        self._guest, self._chat, self._done = context.guest, chat, done
        self._entered_at = 0.0
        longest = context.lobby.limits.chat_length
        self.field = TextField(longest=longest, placeholder="type, or ↑ for a remark")

    def keys(self) -> list[Key]:
        return [
            Key("enter", "send", self._enter, care=Care.ONCE),
            Key("up", "remarks", partial(self._offer_remark, 1), spare=True),
            Key("down", "", partial(self._offer_remark, -1)),
        ]

    def draw(self, canvas: Canvas, y: int) -> None:
        canvas.fill(Box(0, y, canvas.width, 1), "focus")
        x = canvas.write(1, y, "Say: ", "on focus")
        self.field.draw(canvas, Box(x, y, canvas.width - x - 1, 1), "on focus")

    def _offer_remark(self, step: int) -> None:
        if self.field.text in (offers := ("", *REMARKS)):
            self.field.set(next_of(offers, self.field.text, step))

    def _enter(self) -> None:
        """The line stays open after sending, so that the next sentence is never played as keys."""
        if self.field.text.strip():
            self._chat.say(self._guest, self.field.text)  # If it is refused, the text stays.
        elif monotonic() - self._entered_at > BLANK_LINE_SECONDS:
            self._done()
        self._entered_at = monotonic()
        self.field.set("")


class ChatPage(Page):
    def __init__(self, context: GuestContext, room: Room | None, draft: str = "") -> None:
        super().__init__()
        self.context, self.room = context, room
        self.chat = room.chat if room else context.lobby.chat
        self.composer = Composer(context, self.chat, self._leave)
        self.composer.field.set(draft)
        self._back = 0
        """Lines scrolled back from the latest."""

    def draw(self, canvas: Canvas) -> None:
        room, width = self.room, canvas.width - 2
        draw_bar(
            canvas, 0, [strong(f"Chat at table {room.number}" if room else "Chat in the lobby")]
        )
        company = words.company(room) if room else words.lobby_company(self.context.lobby)
        top = canvas.write_wrapped(Box(1, 1, width, 2), company, "dim") + 1
        if room and (call := words.call_to_play(room, self.context.guest)):
            canvas.write(1, top - 1, [Span(fit(f" {call} ", width), "on focus", "warning")])
        bottom = self._draw_remarks(canvas, canvas.height - 3)
        self._draw_lines(canvas, Box(1, top, width, bottom - top - 1))
        self.composer.draw(canvas, canvas.height - 2)

    def _draw_remarks(self, canvas: Canvas, y: int) -> int:
        """To tap. They fill rows upwards from y; returns the highest."""
        x = 1
        for remark in REMARKS:
            width = width_of(remark) + 2
            if x + width >= canvas.width:
                x, y = 1, y - 1
            canvas.write(x, y, [Span(f" {remark} ", "accent", "bar")])
            say = partial(self.chat.say, self.context.guest, remark)
            canvas.target(Box(x, y, width, 1), Button(remark, say))
            x += width + 1
        return y

    def _draw_lines(self, canvas: Canvas, box: Box) -> None:
        said = self.context.read(self.chat)
        lines = [part for line in said for part in wrap(words.chat_line(line), box.width, 2)]
        self._back = max(0, min(self._back, len(lines) - box.height))
        end = len(lines) - self._back
        shown = range(max(0, end - box.height), end)
        for y, number in enumerate(shown, box.y + box.height - len(shown)):
            canvas.write(box.x, y, lines[number])
        draw_scrollbar(canvas, box, shown, len(lines))

    def offered_keys(self) -> list[Key]:
        return [
            *self.composer.keys(),
            guests_key(self.game_app, self.context, self.room)._replace(names="tab"),
            Key("pageup", "", partial(self._scroll, 8)),
            Key("pagedown", "", partial(self._scroll, -8)),
            Key("escape", "back", self._leave, care=Care.ONCE),
        ]

    def pressed(self, key: str, character: str | None) -> None:
        if not self.composer.field.pressed(key, character):
            super().pressed(key, character)

    def pasted(self, text: str) -> None:
        self.composer.field.insert(text)

    def _scroll(self, lines: int) -> None:
        self._back += lines

    def _leave(self) -> None:
        self.game_app.go_back()
        self.context.catch_up()
