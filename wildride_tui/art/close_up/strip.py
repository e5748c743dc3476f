"""Where each space lies once the road is pulled straight, with the left lane at the top.

Every space keeps its lanes. Edges that are level on the board share a column, and the others keep
their order. So two spaces touch in the strip exactly when they do in the rules.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import defaultdict
from functools import lru_cache
from itertools import pairwise

from wildride_tui.art.canvas import Box
from wildride_tui.layout.pieces import LANES
from wildride_tui.rules.track import FINISH, Track

CLEAR_GAP = 2
"""Columns between edges that are not level, so that nobody takes them for a corner."""
NARROWEST = 4


def strip_height(lane_rows: int) -> int:
    return len(LANES) * (lane_rows + 1) + 1


def strip_for(track: Track, room: Box) -> Strip:
    """The largest that fills the room and still shows a long move from end to end."""
    lane_rows = (room.height - 1) // len(LANES) - 1
    return strip_of(track, max(5, min(room.width // 11, 7 + 2 * lane_rows)), lane_rows)


@lru_cache(maxsize=12)
def strip_of(track: Track, pitch: int, lane_rows: int = 1) -> Strip:
    return Strip(track, pitch, lane_rows)


class Strip:
    """A row of the road takes `pitch` columns, border and all, or more where it is crowded."""

    def __init__(self, track: Track, pitch: int, lane_rows: int) -> None:
        self.track, self.pitch = track, pitch
        self.height = strip_height(lane_rows)
        self.columns = _columns(track, pitch)
        """The column of the border at each distance along the road where a space begins or ends."""

        def inside(left: int, right: int, back: int, front: int) -> Box:
            top, bottom = left * (lane_rows + 1), (right + 1) * (lane_rows + 1)
            return Box(back + 1, top + 1, front - back - 1, bottom - top - 1)

        boxes = [
            inside(s.left, s.right, self.columns[s.back], self.columns[s.front])
            for s in track.spaces
        ]
        last, end = [s for s in track.spaces if s.front == track.length], self.columns[track.length]
        self.width = end + NARROWEST + 2
        finish = inside(min(s.left for s in last), max(s.right for s in last), end, self.width - 1)
        self.boxes = (*boxes, finish)
        """What lies within the borders of each space. FINISH indexes it too."""
        self._widest = max(box.width for box in self.boxes)
        self._in_order = sorted((*range(len(boxes)), FINISH), key=lambda s: self.boxes[s].x)

    def spaces_in(self, left: int, right: int) -> list[int]:
        """The spaces with a border or more in these columns."""
        start = bisect_left(self._in_order, left - self._widest, key=lambda s: self.boxes[s].x)
        end = bisect_right(self._in_order, right, key=lambda s: self.boxes[s].x)
        near = self._in_order[start:end]
        return [space for space in near if self.boxes[space].x + self.boxes[space].width >= left]


def _columns(track: Track, pitch: int) -> dict[float, int]:
    backs: defaultdict[float, list[float]] = defaultdict(list)
    for space in track.spaces:
        backs[space.front].append(space.back)
    edges = sorted({*backs, *(space.back for space in track.spaces)})
    columns, narrowest = {edges[0]: 0}, max(NARROWEST, pitch * 3 // 4)
    for last, edge in pairwise(edges):
        stride = max(CLEAR_GAP, round(edge * pitch) - round(last * pitch))
        columns[edge] = max(
            [columns[last] + stride, *(columns[b] + narrowest for b in backs[edge])]
        )
    return columns
