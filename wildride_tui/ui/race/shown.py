"""What the race page has on show. Its parts share this, and need not know one another."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from wildride_tui.art.auction import Reveal
from wildride_tui.art.scene import Scene
from wildride_tui.layout.board import Board
from wildride_tui.rules.auction import Sealed
from wildride_tui.rules.events import Event
from wildride_tui.rules.view import View
from wildride_tui.words.text import Words


@dataclass
class Shown:
    board: Board
    view: View
    names: Sequence[str]
    log: list[Words] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    """Those in the log. The view's traffic is as they left it."""
    sealed: Sealed = field(default_factory=Sealed)
    """The bids of the seat whose view it is, until they are shown to all."""
    effect: Scene = field(default_factory=Scene)
    """What an animation adds to the picture."""
    reveal: Reveal | None = None
    banner: Words = ()
    """Across the track, while a finish is cheered."""
    straight: bool = False
    """Whether the close-up is the main picture, which the arrows then follow."""
    action: int | None = None
    """The space where something last happened."""

    def change_board(self, board: Board) -> None:
        self.board, self.action = board, None
