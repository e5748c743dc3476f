"""For the player whose turn has come: what has happened since their last."""

from __future__ import annotations

from collections.abc import Sequence

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.news import draw_ticker, fit_recap
from wildride_tui.table.local_seats import LocalSeats
from wildride_tui.ui.race.page import RacePage
from wildride_tui.words.recap import Recap
from wildride_tui.words.text import Words


class CatchingUp:
    def __init__(self, local: LocalSeats) -> None:
        self.local = local
        self.recap: Recap | None = None
        self.seen = False
        """Until then, what has no room beside the hand lies over the foot of the track."""
        self._for: tuple[int | None, int] | None = None
        self._fitted_to: Box | None = None
        self._lines: Sequence[Words] = ()
        self._left_over: Words = ()

    def update(self) -> None:
        seat, game = self.local.asked, self.local.race.game
        recap = None if seat is None or game.turn else self.local.recap_for(seat)
        self.recap = recap if recap and recap.turns else None
        self._fitted_to = None
        if self._for != (seat, len(game.played)):
            self._for, self.seen = (seat, len(game.played)), False

    def replay(self) -> RacePage:
        """Those moves on the track. The race is not over, so a replay of it shows no secret."""
        from wildride_tui.table.replay import Replay  # Late, for a quick first frame.
        from wildride_tui.ui.race.replay import ReplayViewer

        race, seat = self.local.race, self.local.asked
        assert seat is not None
        replay = Replay(race, self.local.table.names, race.after_last_turn(seat))
        return RacePage(ReplayViewer([lambda: [replay]], recap=True))

    def draw(self, canvas: Canvas, box: Box) -> bool:
        """False if there is nothing to tell."""
        if not self.recap:
            return False
        if box != self._fitted_to:  # Too slow to do for every frame.
            names, track = self.local.table.names, self.local.race.board.track
            self._fitted_to = box
            self._lines, self._left_over = fit_recap(box, self.recap, names, track)
        for y, line in enumerate(self._lines, box.y):
            canvas.write(box.x, y, line)
        return True

    def draw_ticker(self, canvas: Canvas, track: Box) -> None:
        if self.recap and not self.seen:
            draw_ticker(canvas, track, self._left_over)
