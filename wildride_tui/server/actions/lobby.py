"""What a guest may do in the lobby."""

from __future__ import annotations

from functools import partial

from wildride_tui.actions.action import (
    Action,
    Actions,
    Place,
    Reply,
    ToResults,
    ToReview,
    link,
    verb_for_subjects,
)
from wildride_tui.actions.home import DEMOS, PUZZLES, QUIT, RECORDS, SETTINGS
from wildride_tui.files.names import name_key
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server import words
from wildride_tui.server.actions.company import mute_actions
from wildride_tui.server.guest import Group, Guest
from wildride_tui.server.lobby import Lobby
from wildride_tui.server.rooms.admission import open_seats
from wildride_tui.server.rooms.archive import Archive, FinishedGame
from wildride_tui.server.rooms.room import Room
from wildride_tui.server.rooms.waiting import awaited
from wildride_tui.words.text import Words, dim, short_name

SHORTLIST = 3
"""Of more tables than this, the rest go in a menu of their own."""
GAMES_LISTED = 100
JOIN, WATCH = "join rejoin", "watch"
NO_TABLE, NO_GAME = "No table is open.", "No game has been finished here yet."


class LobbyActions:
    def __init__(self, lobby: Lobby, guest: Guest, *, on_screen: bool = False) -> None:
        self.lobby, self.guest, self.archive = lobby, guest, lobby.services.archive
        self.on_screen = on_screen
        self._only_one_table = False

    def __call__(self) -> list[Action]:
        lobby, guest = self.lobby, self.guest
        self._only_one_table = len(self.rooms()) == 1
        about = "Type your rejoin code for your seat, a private table's code, or your guest code."
        by_code = Action(
            "Rejoin or join with a code",
            about,
            read=self._enter_code,
            verb="code",
            help="Enter a seat's code, a table's, or your guest code.",
            example="and the code",
        )
        about = "A new game. Friends join it from their lobby; bots take any seats left."
        opening = Action(
            "Open a table", about, partial(lobby.open_table, guest), help="Open a table."
        )
        about = "Follow a race, with no hand or bet in sight, or ask for a bot's seat."
        watching = Action("Watch a table", about, parts=self._to_watch)
        others = [*_shortlist("More tables to join", self._to_join), opening, watching]
        mine = _shortlist("All my tables", self._mine)
        about = "Finished games, records, your name, and the rest."
        joining = verb_for_subjects(JOIN, "Sit down at a table.", "1", NO_TABLE)
        return [
            joining._replace(parts=lambda: list(map(self._no_seat, self.rooms()))),
            *mine,
            *([by_code, *others] if not mine and self._is_expected() else [*others, by_code]),
            link("Chat", words.lobby_company(lobby), Place.CHAT),
            Action("More", about, parts=self._more),
            QUIT,
        ]

    def rooms(self) -> list[Room]:
        """All that they may know of, their own first."""
        mine = [room for room, _ in self.lobby.tables_of(self.guest)]
        return list(dict.fromkeys([*mine, *self.lobby.tables_to_watch(self.guest)]))

    def mutes(self) -> list[Action]:
        services = self.lobby.services
        return mute_actions(services, self.guest, {each.name: each for each in services.guests})

    def _is_expected(self) -> bool:
        """A name wins no seat, but it does say what its bearer has probably come for."""
        return any(
            not group.guest and name_key(self.guest.chosen_name) in map(name_key, group.names)
            for room in self.lobby.rooms
            if room.is_open_to(self.guest)
            for group in room.groups
        )

    def _at(self, room: Room, verb: str, action: Action) -> Action:
        about = action.about or words.describe(room, on_screen=self.on_screen)
        alone = self._only_one_table
        return action._replace(about=about, verb=verb, subject=str(room.number), default=alone)

    def _mine(self) -> list[Action]:
        """Tables where it is my turn, then results that I have missed, then my other tables."""
        mine = self.lobby.tables_of(self.guest)
        turns = sum(group in awaited(room) for room, group in mine)
        tables = [self._own_table(room, group) for room, group in mine]
        missed = [
            Action(
                f"Results from table {game.outline.table}",
                words.describe_game(game, on_screen=self.on_screen),
                partial(to_results, self.archive, self.guest, game),
                verb="results",
                subject=str(self.archive.open_to(self.guest).index(game) + 1),
            )
            for game in self.archive.unseen_by(self.guest)
            if all(room.archived != game.number for room, _ in mine)
        ]
        return [*tables[:turns], *missed, *tables[turns:]]

    def _own_table(self, room: Room, group: Group) -> Action:
        label = f"Back to table {room.number} as {short_name(group.name, 10)}"
        if group in awaited(room):
            label = f"Your turn at table {room.number}"
        elif room.finished:
            label = f"Results from table {room.number}"
        return self._at(room, JOIN, Action(label, do=partial(room.seat, self.guest, group)))

    def _to_join(self) -> list[Action]:
        guest, joining, racing = self.guest, [], []
        mine = [room for room, group in self.lobby.tables_of(guest) if not group.guest]
        for room in self.lobby.tables_to_watch(guest):
            if room.free_seats and room not in mine:
                label = f"Join {short_name(room.names[0], 12)} at table {room.number}"
                joining.append(self._at(room, JOIN, Action(label, do=partial(room.join, guest))))
            elif room.attended and open_seats(room) and room not in mine:
                label = f"{short_name(room.names[0], 10)} is racing at table {room.number}"
                about = "Watch, and ask for a bot's seat if you would like to play."
                watch = Action(label, about, partial(room.watch, guest))
                racing.append(self._at(room, WATCH, watch))
        return [*joining, *racing]

    def _no_seat(self, room: Room) -> Action:
        why = (
            f"Table {room.number} has no free seat. "
            f"Watch it, and you can ask for a bot's. Type: watch {room.number}."
        )
        return self._at(room, JOIN, Action("Join", why, refusal=why))

    def _to_watch(self) -> list[Action]:
        actions = [verb_for_subjects(WATCH, "Watch a table.", "1", NO_TABLE)]
        for room in self.rooms():
            value: Words = [f"{short_name(room.names[0], 12)}, ", dim(words.state_of(room))]
            watch = Action(f"Table {room.number}", "", partial(room.watch, self.guest), value)
            actions.append(self._at(room, WATCH, watch))
        return actions

    def _more(self) -> list[Action]:
        results = partial(self._games, "results", "List the latest games, or hear one's results.")
        reviews = partial(self._games, "review", "Go over a finished game.")
        actions = [
            Action("Finished games", "The results of each, and its replay.", parts=results),
            Action("Review a game", "Every choice that cost a chance of winning.", parts=reviews),
            RECORDS,
            PUZZLES,
            DEMOS,
            SETTINGS,
            Action("Name", "Change your name.", read=self._rename, example="Ann"),
            Action("Mute a guest", "Stop hearing somebody, or start again.", parts=self.mutes),
            Action(
                "Screen reader?", "For lines of text, end your ssh command with the word plain."
            ),
        ]
        if not self.guest.key:
            about = (
                f"It is {self.guest.guest_code}. You came in with no key. Next time, give it where "
                "you would a rejoin code, and your tables and your record are yours again."
            )
            actions.append(Action("Guest code", about))
        return actions

    def _games(self, verb: str, about: str) -> list[Action]:
        """Their subjects count from the latest."""
        lead = to_results if verb == "results" else _to_review
        return [verb_for_subjects(verb, about, "1", NO_GAME)] + [
            Action(
                f"Game {game.number}",
                words.describe_game(game, on_screen=self.on_screen),
                partial(lead, self.archive, self.guest, game),
                words.name_list(game.screen_names if self.on_screen else game.names, 8),
                verb=verb,
                subject=str(number),
            )
            for number, game in enumerate(self.archive.open_to(self.guest)[:GAMES_LISTED], 1)
        ]

    def _enter_code(self, text: str) -> Place | None:
        """A guest code leads to no table, but changes what the lobby holds for them."""
        if not text:
            raise WildRideError("Type the word code, and then the code.")
        self.lobby.enter_code(self.guest, text)
        return None if self.lobby.room_of(self.guest) else Place.HOME

    def _rename(self, text: str) -> Reply:
        self.lobby.services.name_guest(self.guest, text or self.guest.chosen_name)
        return Reply([f"You are {self.guest.name}."])


def to_results(archive: Archive, guest: Guest, game: FinishedGame) -> ToResults:
    """Seen from now on, even if the game's file will not open."""
    if holder := game.holder(guest):
        archive.mark_seen(game.number, holder.code)
    return ToResults(archive.open(game), holder.seats if holder else ())


def _to_review(archive: Archive, guest: Guest, game: FinishedGame) -> ToReview:
    holder = game.holder(guest)
    return ToReview(archive.open(game), holder.seats[0] if holder else None)


def _shortlist(label: str, actions: Actions) -> list[Action]:
    listed = actions()
    if len(listed) <= SHORTLIST:
        return listed
    return [*listed[: SHORTLIST - 1], Action(label, f"{len(listed)} in all.", parts=actions)]
