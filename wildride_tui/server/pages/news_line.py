"""The line under a shared race: what is pressing, who is waited for, the last thing said."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wildride_tui.actions.action import Alert
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import clipped
from wildride_tui.art.targets import KeySpot
from wildride_tui.server import words
from wildride_tui.server.actions.alerts import LAST_SECONDS, alerts_for
from wildride_tui.server.chat import Chat
from wildride_tui.server.guest import Group
from wildride_tui.server.pages.context import GuestContext
from wildride_tui.server.rooms import admission, waiting
from wildride_tui.server.rooms.room import Room
from wildride_tui.words.keys import MORE, Letter
from wildride_tui.words.text import Span, Words, dim, spans, strong, width_of

GAP = 2
LEAST_OF_A_REMARK = 16
KEY_FOR_VERB: dict[str, str] = {"back": Letter.BOT, "standin": Letter.BOT, "allow": Letter.GUESTS}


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


def last_word(context: GuestContext, chat: Chat) -> list[Item]:
    line = context.fresh_line(chat)
    return [Item(words.chat_line(line), Letter.CHAT, may_be_cut=True)] if line else []


def race_news(context: GuestContext, room: Room) -> Iterator[Item]:
    """The most pressing first. What has only just been said goes ahead of the waiting."""
    group, said = room.group_of(context.guest), last_word(context, room.chat)
    alerts = list(alerts_for(room, context.guest))
    if group and (left := waiting.time_left(room, group)) and left > LAST_SECONDS:
        yield Item([strong(f"{words.countdown(left)} left", "accent")])
    yield from (_alert_item(alert) for alert in alerts if alert.urgent or not alert.verb)
    if context.alert:
        yield urgent(context.alert)
    waits = list(_waits(context, room, group))
    # The waits have named whoever these are about, so one offer of the remedy is enough.
    waits += [_alert_item(alert) for alert in alerts if alert.verb and not alert.urgent][:1]
    yield from [*said, *waits] if context.just_heard(room.chat) else [*waits, *said]
    yield from _company(context, room, group)


def _alert_item(alert: Alert) -> Item:
    key = KEY_FOR_VERB.get(alert.verb, "")
    if alert.urgent:
        return urgent(f"{alert.words}: {key} to {alert.remedy}" if key else alert.words, key)
    if key:
        return Item([strong(key, "accent"), f" {alert.remedy}"], key)
    return Item([Span(alert.words, "warning")])


def _waits(context: GuestContext, room: Room, group: Group | None) -> Iterator[Item]:
    """Who is being waited for, those alike together, and then what can be done about it."""
    others = [each for each in waiting.awaited(room) if each is not group]
    overdue = waiting.overdue(room, context.guest)
    alike: dict[str, list[Group]] = {}
    for each in sorted(others, key=lambda each: each not in overdue):
        alike.setdefault(words.presence(room, each), []).append(each)
    for state, some in alike.items():
        who = f"{len(some)} players" if some[2:] else words.name_list((g.name for g in some), 10)
        yield Item(
            [Span(f"{who} {state}", "warning" if some[0] in overdue else "dim")], Letter.GUESTS
        )
    slow = [each for each in others if waiting.waited_for(room, each) >= words.WORTH_SAYING]
    if group and any(each.guest for each in slow):
        yield Item([strong(MORE, "accent"), " nudge"], f"{MORE} nudge")


def _company(context: GuestContext, room: Room, group: Group | None) -> Iterator[Item]:
    if context.guest in room.requests:
        yield Item([dim("You have asked for a seat.")], Letter.GUESTS)
    elif not group and admission.open_seats(room):
        yield Item(
            [dim("Watching. "), strong(Letter.GUESTS, "accent"), dim(" asks for a seat")],
            Letter.GUESTS,
        )
    elif not group:
        yield Item([dim("Watching")], Letter.GUESTS)
    if watchers := [room.name_of(guest) for guest in room.watchers if guest is not context.guest]:
        yield Item(
            [dim(f"Watched by {words.name_list(watchers, 10)}")], Letter.GUESTS, may_be_cut=True
        )
    if room.table and room.under_way and (seats := sorted(room.table.stand_ins)):
        yield Item(
            [dim(f"Bot for {words.name_list((room.table.names[n] for n in seats), 10)}")],
            Letter.GUESTS,
        )
