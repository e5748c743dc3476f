"""What the host can have the running server do. Each order returns what to print."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from time import time

from wildride_tui.files.names import name_key
from wildride_tui.phrases import cause_of, quote, shown
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server import words
from wildride_tui.server.guest import BROWSER_KEY, Caller, Group, Guest
from wildride_tui.server.lobby import REMOVED, Lobby
from wildride_tui.server.log import log
from wildride_tui.server.rooms.room import Room
from wildride_tui.server.ssh.entry import Entry, kept_passphrase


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
        try:
            return orders[order[0]](*order[1:])
        except OSError as error:
            raise WildRideError(f"Cannot use {error.filename}: {cause_of(error)}.") from None

    def guests(self) -> str:
        return "\n".join(map(self._guest_line, self.lobby.services.guests)) or "Nobody is here."

    def tables(self) -> str:
        lines = []
        for room in self.lobby.rooms:
            lines.append(f"{room.number:>3}  {words.describe(room)}")
            lines += [f"     {each.name}: {words.presence(room, each)}" for each in room.groups]
        return "\n".join(lines) or "No table is open."

    def code(self, table: str, name: str) -> str:
        room = self._room(table)
        for group in room.groups:
            if name_key(name) in map(name_key, group.names):
                log.info("The host looked up %s's code for table %d", group.name, room.number)
                return group.code
        raise WildRideError(f"Table {table} has no {quote(name)}, only {', '.join(room.names)}.")

    def close(self, table: str) -> str:
        room = self._room(table)
        room.close(f"The host has closed table {room.number}.")
        return f"Table {room.number} is closed."

    def mute(self, who: str) -> str:
        guest = self._guest(who)
        muted = self.lobby.services.moderation.toggle_silence(guest)
        done = f"{guest.name} is {'muted' if muted else 'no longer muted'}"
        log.info("%s", done)
        return f"{done}."

    def remove(self, who: str) -> str:
        lobby, moderation = self.lobby, self.lobby.services.moderation
        name, caller = self._person(who)
        moderation.remove(caller)
        for guest in [each for each in lobby.services.guests if each.caller.may_be(caller)]:
            guest.dismiss(REMOVED)
        for room, group in self._seats_of(caller):
            room.release(group, f"The host has removed you from table {room.number}.")
        if caller.key:
            self.entry.forget(caller.key)
        lines = [f"{name} is removed, and kept out until you give `wildride host reload`."]
        if moderation.unsaved:
            lines.append("That could not be saved yet, so a restart would let them back.")
        if self.entry.keys and caller.key and not caller.key.startswith(BROWSER_KEY):
            lines.append(f"If your list has the key {caller.key}, strike it off.")
        if self.entry.passphrase:
            lines.append("The passphrase would let them in under another name or key: change it.")
        return "\n".join(lines)

    def announce(self, text: str) -> str:
        self.lobby.announce(shown(" ".join(text.split()))[:300])
        if not self.lobby.announcement:
            return "The announcement is withdrawn."
        log.info("%s", self.lobby.announcement)
        return f"Guests told: {len(self.lobby.services.guests)}. So will be all who come."

    def new_passphrase(self) -> str:
        if not self.entry.passphrase:
            raise WildRideError("This server was started without a passphrase.")
        self.entry.passphrase = kept_passphrase(self.entry.folder, renew=True)
        log.info("The passphrase was changed")
        return self.entry.passphrase

    def reload(self) -> str:
        report, moderation = self.reread(), self.lobby.services.moderation
        if names := ", ".join(caller.login for caller in moderation.removed):
            moderation.lift_removals()
            log.info("No longer removed: %s", names)
            report += f"\nNo longer removed: {names}."
        return report

    def reread(self) -> str:
        """What a signal does. A closing terminal sends one too, so it lifts no removal."""
        self.lobby.reread_boards()
        self.entry.reread()
        keys, boards = self.entry.keys, len(self.lobby.services.boards)
        usable = f" Keys: {len(keys.usable(time()))}." if keys else ""
        done = f"Reloaded. Boards: {boards}.{usable}"
        log.info("%s", done)
        return "\n".join([*(keys.complaints if keys else ()), done])

    def _guest_line(self, guest: Guest) -> str:
        services, room = self.lobby.services, self.lobby.room_of(guest)
        place = "in the lobby"
        if room:
            place = f"{'at' if room.group_of(guest) else 'watching'} table {room.number}"
        facts = [place, f"from {guest.address}", guest.key or "no key"]
        if services.moderation.is_silenced(guest):
            facts.append("muted")
        return f"{guest.number:>3}  {guest.name}: {', '.join(facts)}"

    def _room(self, typed: str) -> Room:
        for room in self.lobby.rooms:
            if str(room.number) == typed.strip():
                return room
        raise WildRideError(f"There is no table {quote(typed)}. `wildride host tables` lists them.")

    def _person(self, typed: str) -> tuple[str, Caller]:
        """A guest who is here, or else a player who is away, or else one who has left lately."""
        lobby, name = self.lobby, name_key(typed)
        groups = (group for room in lobby.rooms for group in room.groups)
        found = [(each.name, each.last_caller) for each in groups if name_key(each.name) == name]
        found = found or [each for each in lobby.departed if name_key(each[0]) == name]
        if self._guests_called(typed) or not found:
            guest = self._guest(typed)  # Or it says that there is none.
            return guest.name, guest.caller
        called, caller = found[0]
        if any(other.mark != caller.mark for _, other in found):
            raise WildRideError(f"Several players who are away are called {quote(typed)}.")
        return called, caller

    def _seats_of(self, caller: Caller) -> list[tuple[Room, Group]]:
        """Those that they hold now, and those that they left on an earlier visit."""
        guests = [guest for guest in self.lobby.services.guests if guest.mark == caller.mark]
        return [
            (room, group)
            for room in self.lobby.rooms
            for group in room.groups
            if group.last_caller.mark == caller.mark or any(map(group.belongs_to, guests))
        ]

    def _guests_called(self, typed: str) -> list[Guest]:
        guests, name = self.lobby.services.guests, name_key(typed)
        numbered = [guest for guest in guests if str(guest.number) == typed.strip()]
        return numbered or [g for g in guests if name in map(name_key, (g.name, g.chosen_name))]

    def _guest(self, typed: str) -> Guest:
        found = self._guests_called(typed)
        if len({guest.mark for guest in found}) != 1:
            cause = "Several guests are" if found else "No guest is"
            raise WildRideError(
                f"{cause} called {quote(typed)}. Give a number from `wildride host guests`."
            )
        return found[0]
