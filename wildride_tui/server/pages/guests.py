"""The page of who is here."""

from __future__ import annotations

from wildride_tui.server.actions.company import CompanyActions
from wildride_tui.server.actions.lobby import LobbyActions
from wildride_tui.server.pages.context import GuestContext
from wildride_tui.server.rooms.room import Room
from wildride_tui.ui.kit.action_page import Menu


def guests_page(context: GuestContext, room: Room | None) -> Menu:
    if room:
        return Menu(
            f"Guests at table {room.number}", CompanyActions(room, context.guest, on_screen=True)
        )
    return Menu("Guests on the server", LobbyActions(context.lobby, context.guest).mutes)
