"""A form that other guests change while it is open."""

from __future__ import annotations

from typing import cast

from wildride_tui.art.canvas import Canvas
from wildride_tui.server.guest import Guest
from wildride_tui.server.lobby import Lobby
from wildride_tui.server.room import Room
from wildride_tui.server.ssh.driver import GuestApp
from wildride_tui.ui.kit.form import FormPage


class LiveForm(FormPage):
    def __init__(self, lobby: Lobby, guest: Guest, room: Room | None = None) -> None:
        """It follows one room, or them all."""
        FormPage.__init__(self)
        self.lobby, self.guest, self._followed = lobby, guest, room
        self._highlighted = ""

    def on_mount(self) -> None:
        self._unsubscribe = self.lobby.subscribe(self.follow, self._followed)
        cast(GuestApp, self.app).set_window_title(self.app.title)
        self.follow()

    def on_unmount(self) -> None:
        self._unsubscribe()

    def follow(self) -> None:
        """Rows come and go. The highlight stays with its row, or at the top if it is there."""
        labels = [row.label for row in self.rows()]
        if self.cursor and self._highlighted in labels:
            self.cursor = labels.index(self._highlighted)
        self.redraw()

    def draw(self, canvas: Canvas) -> None:
        self._highlighted = self.row.label
        super().draw(canvas)
