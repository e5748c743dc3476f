"""What a live game hands to its results page."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.table.race import Race
from wildride_tui.table.table import Table
from wildride_tui.ui.kit.keys import Key


class Ending(NamedTuple):
    """A race that is over, and the ways on from it."""

    table: Table
    race: Race
    seats: Sequence[int]
    """Those at this keyboard."""
    next_race: Callable[[], object]
    rematch_keys: Callable[[], list[Key]]
    play_against: Callable[[Sequence[str]], object] | None = None
    """Starts a new game against these bots, where that can be done."""
    more_keys: Callable[[], list[Key]] = list
    draw_news: Callable[[Canvas, Box], None] | None = None
    """It is given the row above the keys, for word of the others at the table."""
    goes_back: bool = False
    """Whether Esc returns to the page behind, instead of leaving the table."""
