"""The line under a shared race: what is pressing, who is waited for, the last thing said."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import clipped
from wildride_tui.art.targets import KeySpot
from wildride_tui.server import words
from wildride_tui.server.guest import Party
from wildride_tui.server.pages.stay import Stay
from wildride_tui.server.tables import door, waiting
from wildride_tui.server.tables.room import Room
from wildride_tui.words.text import Span, Words, dim, short_name, spans, strong, width_of

GAP = 3
LEAST_OF_A_REMARK = 16


class Item(NamedTuple):
    words: Words
    key: str = ""
    """What a tap on it presses."""
    may_be_cut: bool = False


def draw_items(canvas: Canvas, box: Box, items: Iterable[Item]) -> None:
    """As many as fit, in order, a row at a time."""
    canvas.fill(box, "panel")
    left, right = box.x + 1, box.x + box.width - 1
    x, y = left, box.y
    for item in items:
        width = width_of(item.words)
        if x > left and x + width > right and y + 1 < box.y + box.height:
            x, y = left, y + 1
        if x == left or x + (min(width, LEAST_OF_A_REMARK) if item.may_be_cut else width) <= right:
            end = canvas.write(x, y, clipped(spans(item.words), right - x))
            if item.key:
                canvas.target(Box(x, y, end - x, 1), KeySpot(item.key))
            x = end + GAP


def urgent(text: str, key: str = "") -> Item:
    return Item([Span(f" {text} ", "dark", "warning")], key)


def last_word(stay: Stay, room: Room | None) -> list[Item]:
    line = stay.fresh_line(room.chat if room else stay.lobby.chat)
    return [Item(words.chat_line(line), "c", may_be_cut=True)] if line else []


def race_news(stay: Stay, room: Room) -> Iterator[Item]:
    """The most pressing first."""
    guest, party = stay.guest, room.party_of(stay.guest)
    others = [each for each in waiting.awaited(room) if each is not party]
    overdue = waiting.overdue(room, guest)
    said = last_word(stay, room)
    spoken = bool((line := stay.fresh_line(room.chat)) and line.speaker)
    if party and (left := waiting.time_left(room, party)) is not None:
        clock = f"{words.countdown(left)} left"
        yield urgent(clock) if left <= 10 else Item([strong(clock, "accent")])
    if party and room.under_way and waiting.has_stand_in(room, party):
        yield urgent("A bot is playing: b takes over", "b")
    if stay.alert:
        yield urgent(stay.alert)
    if room.requests and room.is_run_by(guest):
        yield urgent(f"{short_name(next(iter(room.requests)).name, 10)} asks to play: press g", "g")
    alike: dict[tuple[bool, str], list[Party]] = {}
    for each in others:
        alike.setdefault((each in overdue, words.presence(room, each)), []).append(each)
    waits: dict[bool, list[Item]] = {True: [], False: []}
    for (late, _), parties in alike.items():
        waits[late].append(_waiting_for(room, parties, overdue=late, may_nudge=party is not None))
    yield from [*waits[True], *said * spoken, *waits[False]]
    yield from said * (not spoken)
    yield from _company(stay, room, party)


def _waiting_for(room: Room, parties: list[Party], *, overdue: bool, may_nudge: bool) -> Item:
    party = parties[0]
    who = f"{len(parties)} players" if parties[2:] else words.listed((p.name for p in parties), 10)
    state = f"{who} {words.presence(room, party)}"
    if overdue:
        return urgent(f"{state}: b stand-in", "b")
    if may_nudge and waiting.waited_for(room, party) >= words.WORTH_SAYING:
        return Item([f"{state}: ", strong("n", "accent"), " nudge"], "n")
    return Item([dim(state)], "g")


def _company(stay: Stay, room: Room, party: Party | None) -> Iterator[Item]:
    if stay.guest in room.requests:
        yield Item([dim("You have asked for a seat.")], "g")
    elif not party and door.open_seats(room):
        yield Item([dim("Watching. "), strong("g", "accent"), dim(" asks for a seat")], "g")
    elif not party:
        yield Item([dim("Watching")], "g")
    if watchers := [guest.name for guest in room.watchers if guest is not stay.guest]:
        yield Item([dim(f"Watched by {words.listed(watchers, 10)}")], "g", may_be_cut=True)
    if room.table and room.under_way and (seats := sorted(room.table.stand_ins)):
        yield Item([dim(f"Bot for {words.listed((room.table.names[n] for n in seats), 10)}")], "g")
    if party:
        yield Item([dim(f"Rejoin code {party.code}")], "g")
