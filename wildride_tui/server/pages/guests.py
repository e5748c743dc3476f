"""The page of who is here."""

from __future__ import annotations

from wildride_tui.server.actions.company import CompanyActions
from wildride_tui.server.actions.lobby import LobbyActions
from wildride_tui.server.pages.context import GuestContext
from wildride_tui.server.rooms.room import Room
from wildride_tui.ui.kit.action_page import Menu
from wildride_tui.ui.kit.app import WildRideApp
from wildride_tui.ui.kit.keys import Key
from wildride_tui.words.keys import Letter


def guests_key(app: WildRideApp, context: GuestContext, room: Room | None) -> Key:
    return Key(Letter.GUESTS, "guests", lambda: app.push_screen(_guests_page(context, room)))


def _guests_page(context: GuestContext, room: Room | None) -> Menu:
    if room:
        company = CompanyActions(room, context.guest, on_screen=True)
        return Menu(f"Guests at table {room.number}", company)
    return Menu("Guests on the server", LobbyActions(context.lobby, context.guest).mutes)
