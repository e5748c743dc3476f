"""How the window is shared out round the track."""

from __future__ import annotations

from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

from wildride_tui.art.canvas import Box
from wildride_tui.art.close_up.strip import strip_height
from wildride_tui.layout.board import Board
from wildride_tui.layout.road import MARGIN

SMALLEST_WINDOW = (40, 22)
"""A phone held upright, less the status line of a multiplexer."""
NARROW = 72
"""Below this many columns, panels stand above one another."""
SCALES = (2, 1.5, 1)
SMALL_MAP = 0
"""Stands in for a scale."""
STRIP = strip_height(1)
HAND_ROWS = 7
"""Rows for a card of six lines and its number. With one fewer, the number goes at its side."""
TALL_HAND_ROWS = 10
TABLE = 7
"""Rows for a heading and the six cars."""
MONEY = (29, 7)
"""The least room for the panel of money and cards."""


class Needs(NamedTuple):
    """What a page has to show besides a race."""

    close_up: bool = False
    """Whether the close-up comes before the size of the whole track."""
    caption: int = 0
    """Rows."""
    chat: bool = False
    bids: int = 0
    """Columns for the table of bids, while the auction lasts."""


class Areas(NamedTuple):
    """The title has the top row and the keys the bottom one."""

    scale: float
    track: Box
    """The whole track, or the small map."""
    close_up: Box | None
    prompt: Box
    hand_area: Box
    """The hand, or the card in play and the options."""
    standings: Box | None = None
    log: Box | None = None
    """None when it shares the hand area."""
    money: Box | None = None
    caption: Box | None = None
    chat: Box | None = None
    lot: Box | None = None
    bids: Box | None = None

    @property
    def pictures(self) -> Box:
        """The track, with the close-up if that is under it."""
        under = self.close_up if self.close_up and self.close_up.y < self.prompt.y else None
        return under._replace(y=1, height=under.y + under.height - 1) if under else self.track


class _Pictures(NamedTuple):
    scale: float
    strip: int
    """Rows, or none."""


class _Stack:
    """Hands out boxes of the window's width, from the top down."""

    def __init__(self, width: int) -> None:
        self.width, self.y = width, 1

    def take(self, rows: int) -> Box:
        self.y += rows
        return Box(0, self.y - rows, self.width, rows)

    def maybe(self, rows: int) -> Box | None:
        return self.take(rows) if rows else None


@lru_cache(maxsize=64)
def share_out(width: int, height: int, board: Board, needs: Needs = Needs()) -> Areas:  # noqa: B008
    chat = needs.chat * (1 + (height >= 36))
    share = _share_narrow if width < NARROW else _share_wide
    areas = share(width, height - 2 - chat, board, needs)
    return areas._replace(chat=Box(0, height - 1 - chat, width, chat) if chat else None)


def _share_narrow(width: int, rows: int, board: Board, needs: Needs) -> Areas:
    prompt, lot, text = (
        2,
        (2 + (not needs.caption)) * bool(needs.bids),
        max(needs.caption, 2 * (not needs.bids)),
    )
    strip = STRIP * (needs.close_up and not needs.bids)
    hand_area = HAND_ROWS - (rows - prompt - lot - text - strip <= HAND_ROWS)
    hand_area += (
        bool(needs.bids) and rows - prompt - lot - text - hand_area > TABLE
    )  # For the prices.
    spare = rows - prompt - lot - strip - hand_area
    text = min(text, spare - (TABLE if needs.bids else not strip))
    spare -= text
    bids = TABLE * (needs.bids > 0 and spare >= TABLE + 4)
    spare -= bids
    if needs.bids and spare >= 2 * STRIP:
        strip, spare = STRIP, spare - STRIP
    scale = 1 if not strip and not needs.bids and spare >= _least_rows(board, 1) else SMALL_MAP
    track = min(spare, board.road.height if scale else 8)
    if strip and track < 4:
        track = min(track, 1)  # A ribbon.
    spare -= track
    standings = TABLE * (spare > TABLE and not needs.bids)
    stack = _Stack(width)
    top, close_up, table = stack.take(track), stack.maybe(strip), stack.maybe(standings + bids)
    if needs.bids and not bids:
        top, table = _split(top, min(needs.bids, width - 8))
    words, on_offer = stack.maybe(text + spare - standings), stack.maybe(lot)
    stack.take(prompt - 1)  # A long prompt grows upwards.
    return Areas(
        *(scale, top, close_up, stack.take(1), stack.take(hand_area)),
        standings=table and _inset(table) if standings else None,
        log=words and _inset(words) if not needs.caption else None,
        caption=words and _inset(words) if needs.caption else None,
        lot=on_offer,
        bids=table if needs.bids else None,
    )


def _share_wide(width: int, rows: int, board: Board, needs: Needs) -> Areas:
    rows, road = rows - 1, _least_rows(board, 1)
    # The hand area has room for a caption or for the bids, and not for both.
    caption = needs.caption * (rows - needs.caption >= road + HAND_ROWS or bool(needs.bids))
    rows -= caption
    # If that alone keeps the whole track and a row for prices, the lot takes the title's row.
    lot = bool(needs.bids) and rows != road + HAND_ROWS + 1
    rows -= lot
    scale, strip = (_close_up_first if needs.close_up else _track_first)(width, rows, board)
    if needs.bids and rows <= road + HAND_ROWS:
        scale, strip = SMALL_MAP, 0
    least, most = (_least_rows(board, scale), _most_rows(board, scale)) if scale else (TABLE, 8)
    hand_area = max(
        HAND_ROWS - (not needs.bids), min(HAND_ROWS + bool(needs.bids), rows - strip - least)
    )
    hand_area = max(hand_area, min(TALL_HAND_ROWS, rows - strip - min(most, least + 2)))
    stack = _Stack(width)
    top, close_up = stack.take(rows - strip - hand_area), stack.maybe(strip)
    words, on_offer = stack.maybe(caption), stack.maybe(lot)
    if needs.bids and not lot:
        on_offer = Box(0, 0, width, 1)
    areas = Areas(scale, top, close_up, stack.take(1), stack.take(hand_area), lot=on_offer)
    areas = _fill_side(areas, round(2 * board.road.width * scale) if scale else 40, needs)
    return _fill_desk(areas._replace(caption=words and _inset(words)), needs)


def _track_first(width: int, rows: int, board: Board) -> _Pictures:
    scale = largest_scale(width, rows - HAND_ROWS, board) or 1
    if rows - TALL_HAND_ROWS - _least_rows(board, scale) > strip_height(2):
        return _Pictures(scale, strip_height(2))
    return _Pictures(scale, STRIP * (rows - _least_rows(board, scale) >= STRIP + HAND_ROWS - 1))


def _close_up_first(width: int, rows: int, board: Board) -> _Pictures:
    """The tallest strip that leaves room for the whole track; or else the small map."""
    for strip in map(strip_height, (3, 2, 1)):
        pictures = _Pictures(largest_scale(width, rows - strip - HAND_ROWS, board), strip)
        if pictures.scale and pictures != _track_first(width, rows, board):
            return pictures
    return _Pictures(SMALL_MAP, strip_height(1 + (rows >= strip_height(2) + TABLE + HAND_ROWS)))


def largest_scale(width: int, rows: int, board: Board) -> float:
    """At which the whole road fits, or else SMALL_MAP. At scale 1 a large board scrolls."""

    def fits(scale: float) -> bool:
        columns = 2 * scale * (board.road.width - MARGIN)
        return _least_rows(board, scale) <= rows and (scale == 1 or columns <= width)

    return next(filter(fits, SCALES), SMALL_MAP)


def _least_rows(board: Board, scale: float) -> int:
    """For the road without its margins. At the smallest scale a taller board scrolls."""
    rows = ceil((board.road.height - MARGIN) * scale) - floor(MARGIN * scale)
    return min(rows, 15) if scale == 1 else rows


def _most_rows(board: Board, scale: float) -> int:
    return ceil(board.road.height * scale)


def _fill_side(areas: Areas, columns: int, needs: Needs) -> Areas:
    """Panels take the columns that the track cannot use."""
    spare = areas.track.width - max(columns, 40)
    if spare < 18 or areas.track.height < TABLE:
        return areas
    track, side = _split(areas.track, min(spare, 60))
    x, y, width, height = side = side._replace(x=side.x + 1, width=side.width - 1)
    table = side._replace(height=TABLE)
    if 0 < needs.bids <= width:
        areas = areas._replace(track=track, bids=table)
    else:
        areas = areas._replace(track=track, standings=table._replace(width=width - 1))
    y, height = y + TABLE + 1, height - TABLE - 1
    if width >= MONEY[0] and height >= MONEY[1] and not needs.bids:
        wanted = 14 if width >= 39 else 10  # A wide one has a second table.
        rows = height if height <= MONEY[1] + TABLE else min(wanted, height - TABLE - 1)
        areas = areas._replace(money=Box(x, y, width, rows))
        y, height = y + rows + 1, height - rows - 1
    if width > 26 and height >= TABLE:
        return areas._replace(log=Box(x, y, width - 1, height))
    if areas.standings and not areas.money:
        return areas._replace(standings=areas.standings._replace(height=side.height))
    return areas


def _fill_desk(areas: Areas, needs: Needs) -> Areas:
    """Beside the hand stands whatever has found no place above it."""
    hand_area, width = areas.hand_area, areas.hand_area.width
    if needs.bids and not areas.bids:
        hand_area, bids = _split(
            hand_area, min(max(needs.bids, width - 72) + 1, 2 * needs.bids + 16)
        )
        areas = areas._replace(bids=bids._replace(width=bids.width - 1))
    elif not areas.close_up and width >= 150 and hand_area.height >= STRIP:
        hand_area, beside = _split(hand_area, width - 86)
        rows = strip_height(2) if hand_area.height >= strip_height(2) else STRIP
        areas = areas._replace(close_up=beside._replace(height=rows))
    if needs.caption and not areas.caption:
        hand_area, caption = _split(hand_area, hand_area.width * 3 // 5)
        areas = areas._replace(caption=_inset(caption))
    return areas._replace(hand_area=hand_area)


def _split(box: Box, right: int) -> tuple[Box, Box]:
    left = box._replace(width=box.width - right)
    return left, box._replace(x=box.x + left.width, width=right)


def _inset(box: Box) -> Box:
    return box._replace(x=box.x + 1, width=box.width - 2)


def window_on(picture: Box, view: Box, follow: tuple[float, float], margin: int = 0) -> Box:
    """The part of a picture to show: all of it if it fits, else `view` moved to keep up.

    It fits if no more than `margin` rows are lost at each edge, or twice as many columns.
    """

    def start(size: int, room: int, old: int, point: float, spare: int) -> int:
        if size - room <= 2 * spare:
            return (size - room) // 2
        # Moving repaints everything, so stay put until the action nears the edge.
        if not old + room / 5 <= point <= old + room * 4 / 5:
            old = round(point - room / 2)
        return max(0, min(old, size - room))

    x = start(picture.width, view.width, view.x, follow[0], 2 * margin)
    return view._replace(x=x, y=start(picture.height, view.height, view.y, follow[1], margin))
