"""What reopens a party. It is kept apart from the save, which may be sent to a friend."""

from __future__ import annotations

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from time import time
from typing import Literal

from pydantic import Field

from wildride_tui.files.boards.library import DEFAULT_BOARD, list_boards
from wildride_tui.files.folders import data_folder
from wildride_tui.files.json_store import JsonStore
from wildride_tui.files.reading.json_file import Unreadable
from wildride_tui.files.reading.model import Model, PlayerName
from wildride_tui.network.codes import COOKIE_DAYS
from wildride_tui.party.party import Party, Person
from wildride_tui.phrases import cause_of
from wildride_tui.table.game_setup import GameSetup
from wildride_tui.table.saving import SavedTable

LARGEST = 20_000


class SavedPerson(Model):
    name: PlayerName
    phone: str | None = None
    at_keyboard: bool = False
    stand_in: bool = False


class PartyFile(Model):
    format: Literal[1] = 1
    seed: int
    """The game's, since another game may be saved at the same path later."""
    host: str
    port: int = Field(ge=0, le=65535)
    link: str = Field(pattern=r"^[a-z0-9]{16}$")
    code: str = Field(pattern=r"^[A-Z0-9]{3}-[A-Z0-9]{3}$")
    people: tuple[SavedPerson, ...]


def keep(party: Party, host: str, port: int) -> str:
    """Until its game is over. Returns a warning, or ''."""
    if not (party.table and (store := _store_for(party.table))):
        return ""
    people = tuple(
        SavedPerson(
            name=each.name,
            phone=each.phone,
            at_keyboard=each.at_keyboard,
            stand_in=party.has_stand_in(each),
        )
        for each in party.people
    )
    kept = PartyFile(
        seed=party.table.seed, host=host, port=port, link=party.link, code=party.code, people=people
    )
    try:
        if party.table.finished:
            store.path.unlink(missing_ok=True)
        else:
            store.write(kept)
    except OSError as error:
        return f"The phones could not be saved: {cause_of(error)}. The game goes on."
    _clear_old_files(store.path.parent)
    return ""


def _clear_old_files(folder: Path) -> None:
    """A save that is deleted, or finished elsewhere, leaves its party's file behind."""
    for path in folder.glob("*.json"):
        with suppress(OSError):
            if time() - path.stat().st_mtime > COOKIE_DAYS * 24 * 3600:
                path.unlink()


def kept_party(table: SavedTable) -> PartyFile | None:
    """None if the game was not left at a party on this machine."""
    if table.finished or not (store := _store_for(table)):
        return None
    try:
        kept = store.read()
    except Unreadable as error:
        table.warning = f"All play at the keyboard, since the party's file is no use: {error}"
        return None
    players = {table.names[seat] for seat in table.humans}
    fits = kept and kept.seed == table.seed and players <= {each.name for each in kept.people}
    return kept if fits else None


def reopened(kept: PartyFile, table: SavedTable) -> Party:
    save = table.to_save()
    keys = {each.loaded.file.name: each.key for each in list_boards() if each.loaded}
    boards = [keys.get(race.board.name, DEFAULT_BOARD) for race in save.races]
    party = Party(GameSetup(save.rules, open_hands=save.open_hands).on_boards(boards))
    party.link, party.code, party.table = kept.link, kept.code, table
    party.bots = [player.bot for player in table.players if player.bot]
    for each in kept.people:
        party.people.append(person := Person(each.name, each.phone, each.at_keyboard))
        if each.stand_in and (seat := party.seat_of(person)) is not None:
            table.stand_in(seat, playing=True)
    return party


def _store_for(table: SavedTable) -> JsonStore[PartyFile] | None:
    """It is named for the save's path, so a copy of the save is no party."""
    if not table.slot:
        return None
    name = sha256(os.fsencode(os.path.realpath(table.slot.path))).hexdigest()[:16]
    return JsonStore(data_folder() / "parties" / f"{name}.json", PartyFile, "a party", LARGEST)
