"""Which stretch of the strip is in sight."""

from __future__ import annotations

from collections.abc import Sequence

from wildride_tui.art.close_up.strip import Strip


class Camera:
    """Moving repaints the whole strip and loses the reader's count, so it moves only if it must."""

    def __init__(self) -> None:
        self.left = self._width = 0
        self._strip: Strip | None = None
        self._wanted: Sequence[int] = ()

    def follow(self, strip: Strip, width: int, wanted: Sequence[int]) -> None:
        """Show as many of these spaces as fit, the first above all. A scroll lasts as they do."""
        same_strip = (strip, width) == (self._strip, self._width)
        if same_strip and wanted == self._wanted:
            return
        self._strip, self._width, self._wanted = strip, width, wanted
        first, *others = (strip.boxes[space] for space in wanted)
        back, front = first.x - 1, first.x + first.width + 1
        for box in others:
            wider = min(back, box.x - 1), max(front, box.x + box.width + 1)
            if wider[1] - wider[0] <= width:
                back, front = wider
        spare = width - (front - back)
        # What lies just beyond may be what blocks the way.
        ahead = min(strip.pitch, spare)
        if not (same_strip and self.left <= back and front + ahead <= self.left + width):
            self._move_to(back - spare // 3)

    def scroll(self, way: int) -> None:
        self._move_to(self.left + way * self._width // 2)

    def look_at(self, space: int) -> None:
        if self._strip:
            self._move_to(self._strip.boxes[space].x - self._width // 2)

    def _move_to(self, left: int) -> None:
        spare = (self._strip.width if self._strip else 0) - self._width
        self.left = max(0, min(left, spare)) if spare > 0 else spare // 2
