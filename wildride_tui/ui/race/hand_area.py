"""Under the track: the card in play, a hand or its back, and the list of options."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from wildride_tui.art.areas import NARROW
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.hand import (
    TALL,
    TOTALS_WIDTH,
    HandShown,
    draw_backs,
    draw_card_in_play,
    draw_hand,
    draw_totals,
)
from wildride_tui.art.lists import draw_rows, scrolled
from wildride_tui.art.targets import KeySpot, RowSpot
from wildride_tui.rules.view import View
from wildride_tui.ui.race.choosers.chooser import Chooser
from wildride_tui.words.narration import own_affairs
from wildride_tui.words.text import Words, width_of

LOG_WIDTH = 24
"""The log always has this much, so that the recap is always there to read."""
NARROWEST_CARD = 3
COVER_WIDTH = 43


class Cover(NamedTuple):
    """A hand face down, and the words beside it."""

    cards: int
    heading: Sequence[Words] = ()
    button: Words = ()
    """A click on it is Space."""
    footnote: Words = ()


def draw_hand_area(
    canvas: Canvas,
    hand_area: Box,
    view: View,
    hand: HandShown | Cover,
    chooser: Chooser | None,
    *,
    log_here: bool,
) -> Box:
    """Draws a player's cards and options. Returns the room left over, for the log."""
    secrets, roomy = isinstance(hand, HandShown), hand_area.height > TALL
    if roomy:
        canvas.write(
            hand_area.x + 1, hand_area.y, own_affairs(view, hand_area.width - 1) if secrets else []
        )
        hand_area = hand_area._replace(y=hand_area.y + 1, height=hand_area.height - 1)
    end = hand_area.x + hand_area.width
    bidding = view.to_play is None  # The table of bids says it all.
    log = max(LOG_WIDTH, (hand_area.width - 20) * 2 // 5) * (log_here and not bidding)
    room = hand_area._replace(width=hand_area.width - log - bool(log))
    if view.turn:
        room = _after(room, draw_card_in_play(canvas, room, view.turn.play, view.turn.lines))
    rows = chooser.rows(room.width - 3) if chooser else []
    if chooser and rows:  # Any list comes first, and the hand takes what is left.
        room = _after(room, _draw_options(canvas, room, rows, chooser))
    if isinstance(hand, Cover):
        x = _draw_cover(canvas, room, hand, needed=not rows)
    else:
        x = _draw_own_hand(canvas, room, hand, view, needed=not rows)
    # The log keeps still, unless the hand has shrunk enough to be worth the move.
    x = min(end - log, max(x + 1, hand_area.x + COVER_WIDTH + 1)) if log else x + 1
    spare = Box(x, hand_area.y, end - x - (not log), hand_area.height)
    if spare.width < LOG_WIDTH - 1:
        return spare._replace(width=0)
    if secrets and not roomy and (own := own_affairs(view, spare.width)):
        canvas.write(spare.x, spare.y, own)
        return spare._replace(y=spare.y + 1, height=spare.height - 1)
    return spare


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


def _draw_own_hand(canvas: Canvas, room: Box, hand: HandShown, view: View, *, needed: bool) -> int:
    """Beside a list nothing could turn its pages, so it is shown whole or else summed up."""
    if view.turn:
        hand = hand._replace(unusable=range(len(hand.cards)))
    in_auction = view.to_play is None  # Its table has the sums already.
    if needed or in_auction or room.width > NARROWEST_CARD * len(hand.cards):
        return draw_hand(canvas, room, hand)
    return draw_totals(canvas, room, hand.cards) if room.width >= TOTALS_WIDTH else room.x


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


def _draw_cover(canvas: Canvas, box: Box, cover: Cover, *, needed: bool) -> int:
    """The words come first: as many cards are shown as leave room for them."""
    words = max(map(width_of, [*cover.heading, cover.button, cover.footnote]))
    if not cover.cards or (words >= box.width and not needed):
        return box.x
    x = draw_backs(canvas, box._replace(width=box.width - words - 1), cover.cards) + 1
    text = _after(box, x)
    y = box.y
    for line in cover.heading:
        y = canvas.write_wrapped(text._replace(y=y), line)
    y += y + 3 <= box.y + box.height
    end = canvas.write(x, y, cover.button)
    canvas.target(Box(x, y, end - x, 1), KeySpot("space"))
    canvas.write_wrapped(text._replace(y=y + 1, height=box.y + box.height - y - 1), cover.footnote)
    return min(x + words, box.x + box.width)
