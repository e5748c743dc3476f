"""Chat, in the lobby or at a table: each line is read out as it comes."""

from __future__ import annotations

from wildride_tui.plain.commands import Command
from wildride_tui.plain.console import Console
from wildride_tui.server.chat import Chat, Line
from wildride_tui.server.guest import Guest
from wildride_tui.words.reading import Unclear

LINES_RECALLED = 10


class Talk:
    def __init__(self, console: Console, chat: Chat, guest: Guest) -> None:
        self.console, self.chat, self.guest = console, chat, guest
        self._heard = max((line.at for line in chat.heard_by(guest)), default=0)

    def catch_up(self) -> None:
        for line in self.chat.heard_by(self.guest, self._heard):
            self._heard = line.at
            self.console.quote(_said(line))

    def commands(self) -> list[Command]:
        return [
            Command("say", "Talk to the others here.", self._say, "good luck"),
            Command("chat", "What was said lately.", self._recall),
        ]

    def _say(self, text: str) -> None:
        if not text:
            raise Unclear("Say what? As in: say good luck.")
        self.chat.say(self.guest, text)

    def _recall(self, _: str) -> None:
        lines = [_said(line) for line in self.chat.heard_by(self.guest) if line.speaker]
        for line in lines[-LINES_RECALLED:] or ["Nothing has been said."]:
            self.console.quote(line)


def _said(line: Line) -> str:
    return f"{line.speaker} says: {line.text}" if line.speaker else line.text
