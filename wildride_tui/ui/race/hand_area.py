"""Under the track: the card in play, a hand or its back, and the list of options."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from wildride_tui.art.areas import NARROW
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.hand import HandShown, draw_backs, draw_card_in_play, draw_hand
from wildride_tui.art.lists import draw_rows, scrolled
from wildride_tui.art.targets import KeySpot, RowSpot
from wildride_tui.choosers.chooser import Chooser
from wildride_tui.rules.view import View
from wildride_tui.words.text import Words, width_of

NEWS_WIDTH, LEAST_NEWS_WIDTH = 26, 24
NARROWEST_CARD = 3
COVER_WIDTH = 43
STEERING_WIDTH = 36
"""For the card in play and its list."""


class Cover(NamedTuple):
    """A hand face down, and the words beside it."""

    cards: int
    heading: Sequence[Words] = ()
    button: Words = ()
    """A click on it is Space."""


def draw_hand_area(
    canvas: Canvas,
    box: Box,
    view: View,
    hand: HandShown | Cover | None,
    chooser: Chooser | None,
    *,
    news_here: bool,
    peeking: bool = False,
) -> Box:
    """Draws a player's cards and options. Returns the room left over, for the news.

    While a list is up in mid-card, the hand is shown only to a player who is `peeking` at it.
    """
    end, racing = box.x + box.width, view.to_play is not None
    news = max(NEWS_WIDTH, (box.width - 20) * 2 // 5) if news_here and racing else 0
    if news and isinstance(hand, HandShown):  # A full hand may squeeze the news a little.
        spare = box.width - NARROWEST_CARD * len(hand.cards)
        news = max(LEAST_NEWS_WIDTH, min(news, spare - 2))
        if (peeking or view.betting) and spare <= news + STEERING_WIDTH:
            news = 0
    room = box._replace(width=box.width - news - 1 if news else box.width)
    if view.turn:
        room = _after(room, draw_card_in_play(canvas, room, view.turn.play, view.turn.lines))
    rows = chooser.rows(room.width - 3) if chooser else []
    if chooser and rows:  # Any list comes first, and the hand takes what is left.
        room = _after(room, _draw_options(canvas, room, rows, chooser))
    x = room.x
    if isinstance(hand, Cover):
        x = _draw_cover(canvas, room, hand)
    elif hand and (peeking or _hand_shows(room, hand, listing=bool(rows), driving=bool(view.turn))):
        own = () if view.seat is None else view.teams.cars_of(view.seat)
        idle = range(len(hand.cards)) if view.turn else hand.unusable
        x = draw_hand(canvas, room, hand._replace(own=own, unusable=idle))
    if not news:
        return Box(x, box.y, 0, box.height)
    # The news keeps still, unless the hand has shrunk enough to be worth the move.
    x = min(end - news, max(x + 1, box.x + COVER_WIDTH + 1))
    return Box(x, box.y, end - x - 1, box.height)


def draw_cards(
    canvas: Canvas, box: Box, view: View, hand: HandShown, chooser: Chooser | None
) -> int:
    """Draws the card in play or a hand, then any list. Returns the next free column."""
    if view.turn:
        x = draw_card_in_play(canvas, box, view.turn.play, view.turn.lines)
    else:
        x = draw_hand(canvas, box, hand)
    room = canvas.width - x if canvas.width < NARROW else max(canvas.width // 3, box.width - x)
    if chooser and (rows := chooser.rows(room - 2)):
        x = _draw_options(canvas, Box(x, box.y, canvas.width - x, box.height), rows, chooser)
    return x


def _hand_shows(room: Box, hand: HandShown, *, listing: bool, driving: bool) -> bool:
    """Only a hand that is being chosen from turns its pages, so any other must fit whole."""
    if listing and driving:
        return False
    return not (listing or driving) or room.width > NARROWEST_CARD * len(hand.cards)


def _after(box: Box, x: int) -> Box:
    return box._replace(x=x, width=box.x + box.width - x)


def _draw_options(canvas: Canvas, room: Box, rows: Sequence[Words], chooser: Chooser) -> int:
    shown = scrolled(chooser.cursor, len(rows), room.height)
    box = room._replace(width=min(room.width - 1, max(map(width_of, rows)) + 2))
    draw_rows(canvas, box, rows[shown.start :], chooser.cursor, shown.start)
    if len(shown) < len(rows):
        _draw_more(canvas, box, shown, len(rows))
    return box.x + box.width + 1


def _draw_more(canvas: Canvas, box: Box, shown: range, count: int) -> None:
    """Arrows beside a list that goes on. A tap on one brings up the next row that way."""
    x, half = box.x + box.width, box.height // 2
    if shown.start:
        canvas.write(x, box.y, "▴", "accent")
        canvas.target(Box(x, box.y, 2, half), RowSpot(shown.start - 1))
    if shown.stop < count:
        canvas.write(x, box.y + box.height - 1, "▾", "accent")
        canvas.target(Box(x, box.y + half, 2, box.height - half), RowSpot(shown.stop))


def _draw_cover(canvas: Canvas, box: Box, cover: Cover) -> int:
    """The words come first: as many cards are shown as leave room for them."""
    words = max(map(width_of, [*cover.heading, cover.button]))
    x = draw_backs(canvas, box._replace(width=box.width - words - 1), cover.cards) + 1
    text = _after(box, x)
    y = box.y
    for line in cover.heading:
        y = canvas.write_wrapped(text._replace(y=y), line)
    y += y + 3 <= box.y + box.height
    end = canvas.write(x, y, cover.button)
    canvas.target(Box(x, y, end - x, 1), KeySpot("space"))
    return min(x + words, box.x + box.width)
