"""The one text field. It draws on a canvas, as Textual's `Input` cannot, to keep ASCII mode."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial

from rich.cells import cell_len, split_graphemes

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import place_cursor
from wildride_tui.art.targets import Button
from wildride_tui.phrases import is_printable
from wildride_tui.rules.errors import WildRideError
from wildride_tui.words.text import Span, fit


class TextField:
    """A page offers it each key and paste, and draws it. `changed` is told of every edit."""

    def __init__(
        self,
        text: str = "",
        *,
        longest: int = 200,
        placeholder: str = "",
        replacing: bool = False,
        changed: Callable[[str], object] = lambda text: None,
    ) -> None:
        """With `replacing`, the text is a suggestion: typing replaces it, other keys edit it."""
        self.longest, self.placeholder = longest, placeholder
        self.replacing, self.changed = replacing, changed
        self.set(text)

    def set(self, text: str) -> None:
        """Start afresh with this text, without telling `changed`."""
        self.text, self.caret = text, len(text)
        self.editing = False
        self._first = 0
        """Where the part in sight begins."""

    def leave(self) -> None:
        self.set(self.text)

    def pressed(self, key: str, character: str | None) -> bool:
        """Whether the key was the field's. Backspace always is, so one too many goes nowhere."""
        if character and is_printable(character):
            self.insert(character)
            return True
        edges, caret = self._edges(), self.caret
        before = max((edge for edge in edges if edge < caret), default=0)
        after = min((edge for edge in edges if edge > caret), default=caret)
        word_before = self.text[:caret].rstrip().rfind(" ") + 1
        word_after = len(self.text) - len(re.sub(r"^\s*\S*", "", self.text[caret:]))
        moves = {"left": before, "right": after, "ctrl+left": word_before, "ctrl+right": word_after}
        moves |= {"home": 0, "ctrl+a": 0, "end": len(self.text), "ctrl+e": len(self.text)}
        cuts = {"backspace": before, "delete": after, "ctrl+d": after, "ctrl+w": word_before}
        cuts |= {"ctrl+u": 0, "ctrl+k": len(self.text)}
        if key in moves:
            self.go_to(moves[key])
        elif key in cuts:
            self._replace(min(caret, cuts[key]), max(caret, cuts[key]), "")
        return key in moves or key in cuts

    def insert(self, text: str) -> None:
        """What is typed or pasted. Lines are joined, and what cannot be printed is left out.

        What fits is kept. If that is not all, it raises, for the page to say so.
        """
        text = " ".join(text.replace("\t", " ").strip("\r\n").splitlines())
        if text := "".join(filter(is_printable, text)):
            whole = self.replacing and not self.editing
            start, end = (0, len(self.text)) if whole else (self.caret, self.caret)
            room = self.longest - len(self.text) + end - start
            self._replace(start, end, text[: max(room, 0)])
            if len(text) > room:
                raise WildRideError(f"That was cut: {self.longest} characters is the most here.")

    def go_to(self, caret: int) -> None:
        self.caret, self.editing = caret, True

    def draw(self, canvas: Canvas, box: Box, ink: str = "text", *, focused: bool = True) -> None:
        """On the box's top row, over whatever paper is there. It scrolls to keep up."""
        if not self.text:
            faint = "dim" if ink == "text" else ink
            canvas.write(box.x, box.y, fit(self.placeholder, box.width), faint)
        if not focused:
            canvas.write(box.x, box.y, [Span(fit(self.text, box.width), ink, bold=True)])
            return
        edges = self._edges_in_sight(box.width)
        x = box.x + bool(edges[0])
        canvas.write(box.x, box.y, "…" if edges[0] else "", ink)
        canvas.write(x, box.y, [Span(self.text[edges[0] : edges[-1]], ink, bold=True)])
        if edges[-1] < len(self.text):
            canvas.write(box.x + box.width - 1, box.y, "…", ink)
        for edge in edges:
            at = x + cell_len(self.text[edges[0] : edge])
            button = Button(f"caret {edge}", partial(self.go_to, edge))
            canvas.target(Box(at, box.y, box.x + box.width - at, 1), button)
        place_cursor(canvas, x + cell_len(self.text[edges[0] : self.caret]), box.y, in_text=True)

    def _edges(self) -> list[int]:
        """Where the caret can stand: never between a letter and its accent."""
        return [*(start for start, _, _ in split_graphemes(self.text)[0]), len(self.text)]

    def _edges_in_sight(self, width: int) -> list[int]:
        """The last column is kept for the caret or an ellipsis, and so is the first if scrolled."""

        def fits(start: int, end: int) -> bool:
            return cell_len(self.text[start:end]) + bool(start) < width

        edges = self._edges()
        after = min((edge for edge in edges if edge > self.caret), default=self.caret)
        earliest = next((e for e in edges if e <= self.caret and fits(e, after)), self.caret)
        fullest = next((edge for edge in edges if fits(edge, len(self.text))), self.caret)
        first = self._first = max(earliest, min(self._first, self.caret, fullest))
        return [edge for edge in edges if edge >= first and fits(first, edge)] or [first]

    def _replace(self, start: int, end: int, text: str) -> None:
        if self.text[start:end] or text:
            self.text = self.text[:start] + text + self.text[end:]
            self.go_to(start + len(text))
            self.changed(self.text)
