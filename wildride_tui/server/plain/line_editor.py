"""The line that a guest types at a terminal, which sends each key and echoes none."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from rich.cells import cell_len, set_cell_size
from textual import events

from wildride_tui.plain.console import LONGEST_LINE
from wildride_tui.rules.errors import WildRideError
from wildride_tui.ui.kit.decoder import LONE_ESCAPE, Decoder
from wildride_tui.ui.kit.text_field import TextField


class LineEditor:
    """The screen's text field, echoed with backspaces alone: plain mode sends no escape codes."""

    def __init__(self, columns: Callable[[], int]) -> None:
        self._columns = columns
        self._field = TextField(longest=LONGEST_LINE + 1)  # One more shows that it was too long.
        self._typed_at = 0.0
        self.clear()
        self.forget_echo()

    @property
    def text(self) -> str:
        return self._field.text

    def clear(self) -> None:
        self._field.set("")
        self._decoder = Decoder()

    def go_to_end(self) -> None:
        self._field.go_to(len(self.text))

    def type(self, data: bytes) -> bool:
        """False if a key among these neither types nor edits."""
        paused, self._typed_at = monotonic() - self._typed_at > LONE_ESCAPE, monotonic()
        typed = self._decoder.flush() if paused else []
        understood = True
        for event in typed + self._decoder.feed(data.replace(b"\t", b" ")):
            with suppress(WildRideError):  # Too long, which the console says once the line ends.
                if isinstance(event, events.Paste):
                    self._field.insert(event.text)
                elif isinstance(event, events.Key):
                    understood &= self._field.pressed(event.key, event.character)
        return understood

    def forget_echo(self) -> None:
        """For when the terminal's cursor has moved to a new line."""
        self._before = self._after = ""
        """What the terminal shows before its cursor, and after it on the same row."""

    def echo(self, prompt: str) -> str:
        """What to send for the terminal to show the line as it now stands."""
        width, caret = self._columns() or 80, self._field.caret
        before, after = prompt + self.text[:caret], self.text[caret:]
        kept = self._before
        while not before.startswith(kept):
            kept = kept[:-1]
        was_at, back_to, at = map(cell_len, (self._before, kept, before))
        if back_to // width < was_at // width:  # A backspace cannot go up a row.
            self.forget_echo()
            return "\n" + self.echo(prompt)
        old_end = was_at + cell_len(self._after)
        cells = min(max(cell_len(after), old_end - at), width - 1 - at % width)
        after = set_cell_size(after, cells)
        self._before, self._after = before, after.rstrip()
        return "\b" * (was_at - back_to) + before[len(kept) :] + after + "\b" * cells
