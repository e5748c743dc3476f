"""A scene laid out for an audience: its stretch of road, as large as it goes, over a caption."""

from __future__ import annotations

from collections.abc import Sequence

from wildride_tui.art.areas import HAND_ROWS, NARROW, SMALL_MAP, Areas, Needs, share_out
from wildride_tui.art.canvas import Box
from wildride_tui.art.close_up.strip import strip_height
from wildride_tui.art.hand import NAMED
from wildride_tui.art.whole_track.raster import box_round
from wildride_tui.demos.builder import DemoScene
from wildride_tui.demos.pages.panels import LONGEST_LINE
from wildride_tui.demos.subject import Subject
from wildride_tui.layout.board import Board
from wildride_tui.words.text import wrap

SCALES = (4, 3, 2, 1.5)
CAPTION_ROWS = 4
CARD_WIDTH, STEERING_WIDTH = NAMED + 2, 34
LEAST_MAP_ROWS = 5


def share_for(
    scene: DemoScene, subject: Subject, width: int, height: int, board: Board, needs: Needs
) -> Areas:
    """An auction and a narrow window are shared out as in a game."""
    if needs.bids or width < NARROW:
        return share_out(width, height, board, needs._replace(caption=CAPTION_ROWS))
    entry = scene.entry
    cards = min(max(CARD_WIDTH * subject.cards, STEERING_WIDTH * bool(entry.task)), width // 2)
    words = min(width - cards - 3, LONGEST_LINE)
    texts = f"{entry.say}{entry.task} {entry.tip}", entry.then
    rows = max(1 + len(wrap(text, words)) for text in texts)
    # A task needs room for a list of stops, and for a word on a wrong try.
    rows = max(rows, HAND_ROWS - 1 if entry.task else 0, subject.card_lines + bool(entry.task))
    rows = min(rows + (height >= 30), height - 3 - strip_height(1))
    y = height - 1 - rows
    track, close_up = Box(0, 1, width, y - 2), None
    scale = _largest_scale(board, subject.spaces, track)
    if needs.close_up:
        heights = (strip_height(lane) + 1 for lane in (3, 2))
        strip = next((h for h in heights if h + LEAST_MAP_ROWS <= track.height), strip_height(1))
        scale, track = SMALL_MAP, track._replace(height=track.height - strip)
        close_up = Box(0, 1 + track.height, width, strip)
    hand = Box(0, y, cards + 1, rows if entry.task else subject.card_lines)
    caption = Box(cards + 2, y, words, rows)
    return Areas(scale, track, close_up, Box(0, y - 1, width, 1), hand, caption=caption)


def _largest_scale(board: Board, spaces: Sequence[int], room: Box) -> float:
    for scale in SCALES:
        box = box_round(board.road, scale, spaces)
        if box.width <= room.width and box.height <= room.height:
            return scale
    return 1
