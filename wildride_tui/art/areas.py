"""How the window is shared out round the track."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from wildride_tui.art.canvas import Box
from wildride_tui.art.close_up.strip import strip_height
from wildride_tui.art.whole_track.raster import grid_of
from wildride_tui.layout.board import Board
from wildride_tui.layout.road import MARGIN

SMALLEST_WINDOW = (40, 22)
"""An ssh app on a phone held upright, less the status line of a multiplexer."""
NARROW = 72
"""Below this many columns, panels stand above one another."""
SCALES = (2, 1.5, 1)
SMALL_MAP = 0
"""Stands in for a scale."""
HAND_ROWS = 7
"""For a card of six lines and its number."""
TABLE = 7
"""Rows for a heading and the six cars."""
SMALL_MAP_ROWS = 8


class Needs(NamedTuple):
    """What a page has to show besides a race."""

    close_up: bool = False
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
    news: Box | None = None
    """None when it shares the hand area."""
    caption: Box | None = None
    chat: Box | None = None
    lot: Box | None = None
    bids: Box | None = None

    @property
    def pictures(self) -> Box:
        """The track, with the close-up if there is one."""
        under = self.close_up
        return under._replace(y=1, height=under.y + under.height - 1) if under else self.track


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
    chat = (2 if height >= 40 else 1) if needs.chat else 0
    if width >= NARROW:
        areas = _share_wide(width, height - 2 - chat, board, needs)
    elif needs.bids:
        areas = _share_narrow_auction(width, height - 2 - chat, needs)
    else:
        areas = _share_narrow(width, height - 2 - chat, board, needs)
    return areas._replace(chat=Box(0, height - 1 - chat, width, chat) if chat else None)


def _share_narrow(width: int, rows: int, board: Board, needs: Needs) -> Areas:
    """The prompt has two rows, and grows upwards if it needs more."""
    strip, text = strip_height(1) if needs.close_up else 0, max(needs.caption, 3)
    hand = HAND_ROWS if rows - 2 - text - strip >= HAND_ROWS else HAND_ROWS - 1
    spare = rows - 2 - hand - strip
    text = min(text, spare if strip else spare - 1)
    scale = 1 if not strip and spare - text >= _least_rows(board, 1) else SMALL_MAP
    track = min(spare - text, board.road.height if scale else SMALL_MAP_ROWS)
    if strip and track < 4:
        track = min(track, 1)  # A ribbon.
    stack = _Stack(width)
    top, close_up, words = stack.take(track), stack.maybe(strip), _inset(stack.take(spare - track))
    stack.take(1)
    areas = Areas(scale, top, close_up, stack.take(1), stack.take(hand))
    return areas._replace(caption=words) if needs.caption else areas._replace(news=words)


def _share_narrow_auction(width: int, rows: int, needs: Needs) -> Areas:
    """The map stands above the table of bids, or failing that beside it."""
    lot = 2 if needs.caption else 3
    spare = rows - 2 - lot - needs.caption - TABLE
    hand = max(HAND_ROWS - 1, min(HAND_ROWS + 1, spare))
    caption = min(needs.caption, rows - 2 - lot - TABLE - hand)
    track = rows - 2 - lot - caption - hand
    stack = _Stack(width)
    if track >= TABLE + 4:
        top, table = stack.take(track - TABLE), stack.take(TABLE)
    else:
        top, table = _split(stack.take(track), min(needs.bids, width - 8))
    words, on_offer = stack.maybe(caption), stack.take(lot)
    stack.take(1)
    areas = Areas(SMALL_MAP, top, None, stack.take(1), stack.take(hand), lot=on_offer, bids=table)
    return areas._replace(caption=words and _inset(words))


def _share_wide(width: int, rows: int, board: Board, needs: Needs) -> Areas:
    """One picture, as large as it goes. In the auction, the lot takes the title's row."""
    rows, road = rows - 1, _least_rows(board, 1)
    # The hand area has room for a caption or for the bids, and not for both.
    caption = needs.caption if needs.bids or rows - needs.caption >= road + HAND_ROWS else 0
    rows -= caption
    scale, strip = largest_scale(width, rows - HAND_ROWS, board) or 1, 0
    if needs.bids and rows - HAND_ROWS < road:
        scale = SMALL_MAP
    elif needs.close_up:
        heights = (strip_height(lane) + 1 for lane in (2, 1))
        fitting = (height for height in heights if rows - HAND_ROWS - height >= 5)
        scale, strip = SMALL_MAP, next(fitting, strip_height(1))
    spare = rows - strip - (_least_rows(board, scale) if scale else TABLE - 1 if strip else TABLE)
    least = TABLE if needs.bids and strip else HAND_ROWS - 1  # The bids stand beside the hand.
    hand = max(least, min(spare, HAND_ROWS))
    if spare >= HAND_ROWS + (1 if needs.bids else 3):
        hand += 1
    stack = _Stack(width)
    top, close_up, words = stack.take(rows - strip - hand), stack.maybe(strip), stack.maybe(caption)
    prompt, cards = stack.take(1), stack.take(hand)
    bids = None
    if needs.bids and not scale and not strip:
        top, bids = _split(top, width - 41)
    elif needs.bids:
        cards, bids = _split(cards, min(max(needs.bids, width - 72) + 1, 2 * needs.bids + 16))
    if needs.caption and not words:
        cards, words = _split(cards, cards.width * 3 // 5)
    return Areas(
        *(scale, top, close_up, prompt, cards),
        caption=words and _inset(words),
        lot=Box(0, 0, width, 1) if bids else None,
        bids=bids and bids._replace(width=bids.width - 1),
    )


def largest_scale(width: int, rows: int, board: Board) -> float:
    """At which the whole road fits, or else SMALL_MAP. At scale 1 a large board scrolls."""

    def fits(scale: float) -> bool:
        columns = 2 * scale * (board.road.width - MARGIN)
        return _least_rows(board, scale) <= rows and (scale == 1 or columns <= width)

    return next(filter(fits, SCALES), SMALL_MAP)


def _least_rows(board: Board, scale: float) -> int:
    """For the road without its margins. At the smallest scale a taller board scrolls."""
    rows = grid_of(board.road, scale).road_rows
    return min(rows, 15) if scale == 1 else rows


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
