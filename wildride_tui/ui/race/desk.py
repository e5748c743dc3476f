"""Under the track: the card in play, a hand or its back, and the list of options."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.hand import TALL, HandShown, draw_backs, draw_card_in_play, draw_hand
from wildride_tui.art.lists import draw_rows, scrolled
from wildride_tui.art.targets import KeySpot
from wildride_tui.rules.view import View
from wildride_tui.ui.race.choosers.chooser import Chooser
from wildride_tui.words.narration import own_affairs
from wildride_tui.words.text import Words, width_of

LEAST_LIST_WIDTH = 27
COVER_WIDTH = 43


class Cover(NamedTuple):
    """A hand face down, and the words beside it."""

    cards: int
    heading: Sequence[Words] = ()
    button: Words = ()
    """A click on it is Space."""
    footnote: Words = ()


def draw_desk(
    canvas: Canvas,
    desk: Box,
    view: View,
    hand: HandShown | Cover,
    chooser: Chooser | None,
    *,
    log_here: bool,
) -> Box:
    """A player's desk. Returns the room left over, for the log."""
    roomy, secrets = desk.height > TALL, isinstance(hand, HandShown)
    if roomy:
        canvas.write(1, desk.y, own_affairs(view, desk.width - 1) if secrets else [])
        desk = desk._replace(y=desk.y + 1, height=desk.height - 1)
    x = draw_card_in_play(canvas, desk, view.turn.play, view.turn.lines) if view.turn else 0
    rows = chooser.rows(desk.width // 2) if chooser else []
    beside = desk.width * 2 // 7 if log_here and not view.lot else 0
    if rows:
        beside = max(LEAST_LIST_WIDTH, *(width_of(row) + 3 for row in rows))
    room = desk.width - x - beside
    if isinstance(hand, Cover):
        x = _draw_cover(canvas, Box(x, desk.y, room, desk.height), hand) + 1
    else:
        if view.turn:
            hand = hand._replace(unusable=range(len(hand.cards)))
        if not rows:  # A large hand comes before the log.
            room = max(room, min(3 * len(hand.cards) + 2, desk.width - x))
        x = draw_hand(canvas, Box(x, desk.y, room, desk.height), hand) + 1
    spare, used = Box(x, desk.y, desk.width - x - 1, desk.height), 0
    if chooser and rows:
        _draw_options(canvas, spare._replace(width=min(spare.width + 1, beside + 3)), rows, chooser)
        used = len(rows) + 1
    elif secrets and not roomy and (own := own_affairs(view, spare.width + 1)):
        canvas.write(spare.x, spare.y, own)
        used = 1
    return spare._replace(y=spare.y + used, height=spare.height - used)


def draw_cards(
    canvas: Canvas, box: Box, view: View, hand: HandShown, chooser: Chooser | None
) -> int:
    """Less than a desk: the card in play or a hand, then any list. Returns the next column."""
    if view.turn:
        x = draw_card_in_play(canvas, box, view.turn.play, view.turn.lines)
    else:
        x = draw_hand(canvas, box, hand)
    if chooser and (rows := chooser.rows(canvas.width // 3)):
        width = max(map(width_of, rows)) + 2
        _draw_options(canvas, Box(x, box.y, width, box.height), rows, chooser)
        x += width
    return x


def _draw_options(canvas: Canvas, box: Box, rows: Sequence[Words], chooser: Chooser) -> None:
    shown = scrolled(chooser.cursor, len(rows), box.height)
    draw_rows(canvas, box, rows[shown.start :], chooser.cursor, shown.start)


def _draw_cover(canvas: Canvas, box: Box, cover: Cover) -> int:
    if cover.cards:
        x = draw_backs(canvas, box, min(cover.cards, 4)) + 1
        for y, line in enumerate(cover.heading, box.y + 1):
            canvas.write(x, y, line)
        end = canvas.write(x, box.y + 4, cover.button)
        canvas.target(Box(x, box.y + 4, end - x, 1), KeySpot("space"))
        canvas.write(x, box.y + 5, cover.footnote)
    return box.x + min(box.width, COVER_WIDTH)  # The log keeps its place whatever is shown here.
