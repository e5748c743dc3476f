"""What all of one guest's pages share."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from wildride_tui.server.chat import Chat, Line
from wildride_tui.server.guest import Guest
from wildride_tui.server.lobby import Lobby
from wildride_tui.server.pages.frames import FrameQueue

FRESH_SECONDS = 20
"""How long the last line of a chat stays on show, outside the chat's own page."""
JUST_SECONDS = 5
"""For so long it comes before other news."""


@dataclass
class GuestContext:
    lobby: Lobby
    guest: Guest
    frames: FrameQueue
    move_on: Callable[[], None]
    """Shows their table as it now is, in place of a game that is over."""
    catch_up: Callable[[], None]
    """Shows a game that has begun while they were chatting."""
    alert: str = ""
    """Shown under the race until their next key."""
    _read_to: WeakKeyDictionary[Chat, float] = field(default_factory=WeakKeyDictionary)

    def fresh_line(self, chat: Chat) -> Line | None:
        """Somebody's words come before word of who has come or gone."""
        lines = self._since(chat, JUST_SECONDS) or self._since(chat, FRESH_SECONDS)
        return max(lines, key=lambda line: (bool(line.speaker), line.at), default=None)

    def just_heard(self, chat: Chat) -> bool:
        return bool(self._since(chat, JUST_SECONDS))

    def _since(self, chat: Chat, seconds: float) -> list[Line]:
        return chat.heard_by(self.guest, self.lobby.services.clock.now() - seconds)

    def read(self, chat: Chat) -> list[Line]:
        lines = chat.heard_by(self.guest)
        self._read_to[chat] = lines[-1].at if lines else 0
        return lines

    def chat_label(self, chat: Chat) -> str:
        lines = chat.heard_by(self.guest, self._read_to.get(chat, 0))
        unread = sum(bool(line.speaker) and line.mark != self.guest.mark for line in lines)
        return f"chat ({unread})" if unread else "chat"
