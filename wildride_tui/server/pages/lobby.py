"""A guest's home page."""

from __future__ import annotations

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.server.actions.lobby import LobbyActions
from wildride_tui.server.pages.chat import ChatPage
from wildride_tui.server.pages.context import GuestContext
from wildride_tui.server.pages.news_line import draw_items, last_word
from wildride_tui.ui.kit.action_page import ActionRows
from wildride_tui.ui.kit.form import FormPage, Row
from wildride_tui.ui.kit.keys import Key
from wildride_tui.ui.menus.title import draw_title
from wildride_tui.words.keys import Letter


class LobbyPage(FormPage):
    is_home = True
    help_topic = "guests"

    def __init__(self, context: GuestContext) -> None:
        super().__init__()
        self.context, self.chat = context, context.lobby.chat
        self.actions = LobbyActions(context.lobby, context.guest, on_screen=True)
        self._as_rows = ActionRows(self)

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, self)
        if said := last_word(self.context, self.chat):
            draw_items(canvas, Box(0, 0, canvas.width, 1), said)

    def rows(self) -> list[Row]:
        unread = self.context.chat_label(self.chat).title()
        return self._as_rows(
            action._replace(label=unread) if action.verbs == "chat" else action
            for action in self.actions()
        )

    def offered_keys(self) -> list[Key]:
        chat = Key(Letter.CHAT, "", lambda: self.app.push_screen(ChatPage(self.context, None)))
        return [*super().offered_keys(), chat]
