"""What guests and the host are told about tables and the people at them."""

from __future__ import annotations

from collections.abc import Iterable
from math import ceil
from time import time

from wildride_tui.phrases import counted
from wildride_tui.server.chat import Line
from wildride_tui.server.guest import Group, Guest
from wildride_tui.server.limits import duration
from wildride_tui.server.lobby import Lobby
from wildride_tui.server.rooms.archive import FinishedGame
from wildride_tui.server.rooms.room import Room
from wildride_tui.server.rooms.seating import Pace
from wildride_tui.server.rooms.waiting import awaited, has_stand_in, time_left, waited_for
from wildride_tui.words.text import Words, as_text, dim, joined, money, short_name, strong

ABOUT_PRIVATE = "A private table is on nobody's list. Friends join it with its code."
WORTH_SAYING = 10
"""The seconds of thought before anyone is told how long it has been."""


def name_list(names: Iterable[str], width: int = 12) -> str:
    return ", ".join(short_name(name, width) for name in names)


def roughly(seconds: float) -> str:
    """In steps coarse enough for a screen to keep still."""
    if seconds < 60:
        return f"{int(seconds // 10 * 10)} s"
    if seconds < 7200:
        return f"{int(seconds // 60)} min"
    return f"{int(seconds // 3600)} h" if seconds < 172_800 else f"{int(seconds // 86_400)} days"


def countdown(seconds: float) -> str:
    """By fives, until the last ten."""
    left = ceil(seconds) if seconds <= 10 else ceil(seconds / 5) * 5
    return f"{left // 60}:{left % 60:02}"


def pace_name(pace: Pace) -> str:
    return "slow table" if pace.slow else f"{pace.clock} s clock" if pace.clock else "no clock"


def about_pace(pace: Pace, stand_in_seconds: float) -> str:
    if pace.slow:
        return "For a game over days. No clock, and no bot plays for you unless you ask for one."
    if pace.clock:
        return f"Each answer may take {duration(pace.clock)}. Then the pro gives that one for you."
    return f"Anyone kept waiting for {duration(stand_in_seconds)} can have a bot stand in."


def state_of(room: Room) -> str:
    if not room.match:
        return "taking seats"
    if room.finished:
        return "finished"
    return "racing" if room.attended or room.seating.pace.slow else "paused"


def state_for(room: Room, group: Group) -> str:
    return "your turn" if group in awaited(room) else state_of(room)


def describe(room: Room, *, on_screen: bool = False) -> str:
    pace = room.seating.pace
    traits = ["private"] if room.code else []
    if pace != Pace():
        traits.append(pace_name(pace))
    if table := room.table:
        facts = [table.race.board.track.name, table.progress()]
        names = list(table.screen_names if on_screen else table.names)
    else:
        board = room.services.boards[room.seating.setup.board].loaded
        assert board
        seats = f"{len(room.names)} of {len(room.seating.bots)} seats taken"
        facts, names = [board.file.name, seats], room.names
    return f"{', '.join([*facts, *traits])}: {', '.join(names)}."


def status_line(room: Room, group: Group) -> str:
    """For a script to read, so it holds nothing that a player has typed."""
    facts = [room.table.progress()] if room.table and room.under_way else []
    return f"table {room.number}: {', '.join([state_for(room, group), *facts])}"


def describe_game(game: FinishedGame, *, on_screen: bool = False) -> str:
    names = game.screen_names if on_screen else game.names
    age = time() - game.outline.ended
    when = "just now" if age < 60 else f"{roughly(age)} ago"
    won_by = " and ".join(names[seat] for seat in game.outline.winners)
    where = f"A season of {len(game.boards)}" if game.boards[1:] else game.boards[0]
    return f"{where}, {when}: {', '.join(names)}. Won by {won_by}."


def presence(room: Room, group: Group) -> str:
    """Such as 'away, 3 min'."""
    if has_stand_in(room, group) and room.under_way:
        return "bot stands in"
    if room.lags(group.guest):
        return "at the results"
    if group not in awaited(room):
        return "here" if group.guest else "away"
    word, waited = "thinking" if group.guest else "away", waited_for(room, group)
    if (left := time_left(room, group)) is not None:
        return f"{word}, {countdown(left)} left"
    return f"{word}, {roughly(waited)}" if waited >= WORTH_SAYING else word


def company(room: Room) -> str:
    here = [name for group in room.groups if group.guest for name in group.names]
    away = [name for group in room.groups if not group.guest for name in group.names]
    groups = {"Here": here, "Away": away, "Watching": list(map(room.name_of, room.watchers))}
    return " ".join(f"{title}: {name_list(names)}." for title, names in groups.items() if names)


def lobby_company(lobby: Lobby) -> str:
    here = [guest.name for guest in lobby.services.guests if not lobby.room_of(guest)]
    others = len(lobby.services.guests) - len(here)
    return f"Here: {name_list(here)}." + (f" At tables: {others}." if others else "")


def call_to_play(room: Room, guest: Guest) -> str:
    """For a guest who is looking at something other than the race."""
    group = room.group_of(guest)
    if group not in awaited(room):
        return ""
    done = [each.name for each in room.groups if each.guest and each not in awaited(room)]
    if group and (left := time_left(room, group)) is not None and left < room.seating.pace.clock:
        return f"Your turn: {countdown(left)} left."
    verb = "are" if done[1:] else "is"
    return f"Your turn: {name_list(done)} {verb} waiting." if done else "Your turn."


def chat_line(line: Line) -> Words:
    """For the screen and the browser."""
    if line.speaker:
        return [strong(f"{line.speaker}: ", "accent"), line.text]
    return [dim(line.on_screen or line.text)]


def running_score(room: Room, *, on_screen: bool = False) -> str:
    """The leader first: 'Ann 2 wins, $41M; Ben 1 win, $38M'. Bots are named as in the last game."""
    game = room.services.archive.latest_at(room.number) if on_screen else None
    names = dict(zip(game.names, game.screen_names, strict=True)) if game else {}
    entries: list[Words] = []
    for each in room.score:
        wins = f"{counted(each.wins, 'win')}, " if each.wins else ""
        entries.append([f"{names.get(each.name, each.name)} {wins}", money(each.total)])
    return as_text(joined(entries, "; "))


def ways_back(lobby: Lobby, guest: Guest) -> list[str]:
    """For a guest who has gone. A seat that another connection has taken is not kept for them."""
    lines = [
        f"Your seat at table {room.number} is kept. Your rejoin code is {group.code}."
        for room, group in lobby.tables_of(guest)
        if not group.guest
    ]
    if lines[1:] and not guest.key:
        lines.append(f"Your guest code, {guest.guest_code}, finds all that you sat down at today.")
    return lines
