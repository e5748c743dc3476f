"""Tells a press that was meant for the prompt on the screen from one meant for the last."""

from __future__ import annotations

from math import inf
from typing import NamedTuple

from wildride_tui.ui.kit.keys import Care

# All in seconds.
REPEAT = 0.11
"""A held key repeats faster than this, and no finger does."""
USUAL_REPEAT = (0.02, 0.048)
FIRST_REPEAT = (0.18, 0.75)
"""How long keyboards usually wait before they start to repeat."""
LATEST_FIRST_REPEAT = 2.2
DOUBLE_PRESS = 0.22
MASHING = 0.18
DOUBLE_CLICK = 0.45
GLANCE = 0.15
"""Nobody answers what has been on the screen for less, unless they are typing ahead."""
TYPING_AHEAD = 0.5


class Press(NamedTuple):
    at: float
    key: str = ""
    cell: tuple[int, int] | None = None
    """For a click."""

    def repeats(self, other: Press) -> bool:
        if self.cell and other.cell:
            return abs(self.cell[0] - other.cell[0]) <= 2 and self.cell[1] == other.cell[1]
        return self[1:] == other[1:]


class Slips:
    """At instant speed, which is what scripts use, only sure signs of a slip count."""

    def __init__(self) -> None:
        self._situation: object = None
        self._arose = -inf
        self._last = self._taken = Press(-inf)
        self._taken_with = Care.FREE
        """After a key that merely skips, the next cannot be typed ahead: it would answer blind."""
        self._pressed_here = False
        """Whether a press has been taken since the situation arose."""
        self._waited = False
        """Whether this run of one key began as a held key's does, with a wait."""

    def see(self, situation: object, now: float) -> None:
        """Tell it what is being asked, whenever that may have changed."""
        if situation != self._situation:
            # What a press brings up at once is expected, and needs no time to be noticed.
            since = self._taken.at if 0 <= now - self._taken.at < GLANCE else now
            self._arose = -inf if self._situation is None else since
            self._situation, self._pressed_here = situation, False

    def may_be_held(self, press: Press, instant: bool) -> bool:
        gap = press.at - self._last.at
        sure_sign = self._waited or USUAL_REPEAT[0] < gap < USUAL_REPEAT[1]
        return press.repeats(self._last) and gap < REPEAT and (sure_sign or not instant)

    def may_be_first_repeat(self, press: Press, care: Care) -> bool:
        """Asked only where much is at stake, or a key that closed a menu would now answer."""
        if not (care is Care.GRAVE or (care is Care.ANSWER and self._taken_with is Care.ONCE)):
            return False
        soon = press.at - self._last.at < LATEST_FIRST_REPEAT
        return press.repeats(self._last) and soon and not self._pressed_here

    def is_slip(self, press: Press, care: Care, instant: bool) -> bool:
        if self._pressed_here:
            return False
        if press.repeats(self._taken):
            window = doubling_time(press, care, instant)
            mashing = window and press.repeats(self._last) and press.at - self._last.at < MASHING
            if mashing or press.at - self._taken.at < window:
                return True
        elif self._typed_ahead(press) and care is not Care.GRAVE:
            return False
        return care >= Care.ANSWER and not instant and press.at - self._arose < GLANCE

    def note(self, press: Press, taken_with: Care | None) -> None:
        """None for a press that was dropped."""
        gap = press.at - self._last.at
        if not press.repeats(self._last) or gap >= REPEAT:
            self._waited = press.repeats(self._last) and FIRST_REPEAT[0] < gap < FIRST_REPEAT[1]
        self._last = press
        if taken_with is not None:
            self._taken, self._taken_with, self._pressed_here = press, taken_with, True

    def _typed_ahead(self, press: Press) -> bool:
        keys = press.key and self._taken.key
        return bool(keys and self._taken_with) and press.at - self._taken.at < TYPING_AHEAD


def doubling_time(press: Press, care: Care, instant: bool) -> float:
    """Within so long of a press, the same again is no answer to a new prompt."""
    if care is Care.GRAVE:
        return FIRST_REPEAT[1]
    if press.cell:
        return DOUBLE_CLICK
    return DOUBLE_PRESS if care is Care.ANSWER and not instant else 0
