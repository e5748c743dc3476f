"""What the host can have the running server do. Each order returns what to print."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from wildride_tui.files.names import name_key
from wildride_tui.files.reading.faults import quote, shown
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server import words
from wildride_tui.server.guest import Guest, Party
from wildride_tui.server.lobby import REMOVED, Lobby
from wildride_tui.server.log import log
from wildride_tui.server.ssh.entry import Entry, kept_passphrase
from wildride_tui.server.tables.room import Room


class Orders:
    def __init__(self, lobby: Lobby, entry: Entry, invitation: Callable[[], str]) -> None:
        self.lobby, self.entry, self.invitation = lobby, entry, invitation

    def obey(self, order: Sequence[str]) -> str:
        orders: dict[str, Callable[..., str]] = {
            "guests": self.guests,
            "tables": self.tables,
            "code": self.code,
            "close": self.close,
            "mute": self.mute,
            "remove": self.remove,
            "announce": self.announce,
            "invite": self.invitation,
            "new-passphrase": self.new_passphrase,
            "reload": self.reload,
        }
        if order[0] not in orders:
            raise WildRideError("The running server is too old for that order. Restart it.")
        return orders[order[0]](*order[1:])

    def guests(self) -> str:
        return "\n".join(map(self._guest_line, self.lobby.house.guests)) or "Nobody is here."

    def tables(self) -> str:
        lines = []
        for room in self.lobby.rooms:
            lines.append(f"{room.number:>3}  {words.describe(room)}")
            lines += [f"     {each.name}: {words.presence(room, each)}" for each in room.parties]
        return "\n".join(lines) or "No table is open."

    def code(self, table: str, name: str) -> str:
        room = self._room(table)
        for party in room.parties:
            if name_key(name) in map(name_key, party.names):
                log.info("The host looked up %s's code for table %d", party.name, room.number)
                return party.code
        raise WildRideError(f"Table {table} has no {quote(name)}, only {', '.join(room.names)}.")

    def close(self, table: str) -> str:
        room = self._room(table)
        room.close(f"The host has closed table {room.number}.")
        return f"Table {room.number} is closed."

    def mute(self, who: str) -> str:
        guest, silenced = self._guest(who), self.lobby.house.manners.silenced
        silenced ^= {guest.mark}
        done = f"{guest.name} is {'muted' if guest.mark in silenced else 'no longer muted'}"
        log.info("%s", done)
        return f"{done}."

    def remove(self, who: str) -> str:
        lobby = self.lobby
        if absent := self._absent(who):
            seats, name, key, mark = absent, absent[0][1].name, absent[0][1].key, absent[0][1].key
        else:
            guest = self._guest(who)
            seats, name, key, mark = lobby.tables_of(guest), guest.name, guest.key, guest.mark
        for other in [each for each in lobby.house.guests if each.mark == mark]:
            other.dismiss(REMOVED)
        for room, party in seats:
            room.release(party, f"The host has removed you from table {room.number}.")
        if mark:
            lobby.barred.add(mark)
        if key:
            self.entry.forget(key)
        lines = [f"{name} is removed."]
        lines += ["They are kept out until the server stops or reloads."] * bool(mark)
        if self.entry.keys and key:
            lines.append(f"If your list has the key {key}, strike it off, and reload.")
        if self.entry.passphrase:
            lines.append("The passphrase would let them in under another name or key: change it.")
        return "\n".join(lines)

    def announce(self, text: str) -> str:
        self.lobby.announce(shown(" ".join(text.split()))[:300])
        if not self.lobby.announcement:
            return "The announcement is withdrawn."
        log.info("%s", self.lobby.announcement)
        return f"Guests told: {len(self.lobby.house.guests)}. So will be all who come."

    def new_passphrase(self) -> str:
        if not self.entry.passphrase:
            raise WildRideError("This server was started without a passphrase.")
        self.entry.passphrase = kept_passphrase(self.entry.folder, renew=True)
        log.info("The passphrase was changed")
        return self.entry.passphrase

    def reload(self) -> str:
        self.lobby.reread_boards()
        self.entry.reread()
        self.lobby.barred.clear()
        keys, boards = self.entry.keys, len(self.lobby.house.boards)
        usable = f" Keys: {len(keys.usable(self.lobby.house.clock()))}." if keys else ""
        done = f"Reloaded. Boards: {boards}.{usable}"
        log.info("%s", done)
        return "\n".join([*(keys.complaints if keys else ()), done])

    def _guest_line(self, guest: Guest) -> str:
        house, room = self.lobby.house, self.lobby.room_of(guest)
        place = "in the lobby"
        if room:
            place = f"{'at' if room.party_of(guest) else 'watching'} table {room.number}"
        facts = [place, f"from {guest.address}", guest.key or "no key"]
        facts += ["muted"] * (guest.mark in house.manners.silenced)
        return f"{guest.number:>3}  {guest.name}: {', '.join(facts)}"

    def _room(self, typed: str) -> Room:
        for room in self.lobby.rooms:
            if str(room.number) == typed.strip():
                return room
        raise WildRideError(f"There is no table {quote(typed)}. `wildride host tables` lists them.")

    def _absent(self, typed: str) -> list[tuple[Room, Party]]:
        """The seats of the one player of that name, if no guest who is here answers to it."""
        name, lobby = name_key(typed), self.lobby
        if any(name in (name_key(each.name), str(each.number)) for each in lobby.house.guests):
            return []
        seats = [
            (r, each) for r in lobby.rooms for each in r.parties if name_key(each.name) == name
        ]
        if len({party.owner for _, party in seats}) > 1:
            raise WildRideError(f"Several players who are away are called {quote(typed)}.")
        return seats

    def _guest(self, typed: str) -> Guest:
        guests = self.lobby.house.guests
        found = [guest for guest in guests if str(guest.number) == typed.strip()]
        found = found or [guest for guest in guests if name_key(guest.name) == name_key(typed)]
        if len(found) != 1:
            cause = "Several guests are" if found else "No guest is"
            raise WildRideError(
                f"{cause} called {quote(typed)}. Give a number from `wildride host guests`."
            )
        return found[0]
