"""What the player and the sandbox share: a scene played out on the track and put to the viewer."""

from __future__ import annotations

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.hand import HandShown
from wildride_tui.bots.advice import Advice
from wildride_tui.demos.builder import DemoScene
from wildride_tui.demos.scene_run import VIEWER, SceneRun, with_cars_in_sight
from wildride_tui.demos.words import tell
from wildride_tui.rules.decisions import Choice
from wildride_tui.rules.events import Event
from wildride_tui.table.replay import Playhead
from wildride_tui.ui.kit.keys import Key
from wildride_tui.ui.race.hand_area import draw_cards
from wildride_tui.ui.race.page import RacePage
from wildride_tui.ui.race.shown import Shown
from wildride_tui.ui.race.source import Source
from wildride_tui.ui.race.track_view import TrackView
from wildride_tui.words.text import Words


class SceneSource(Source):
    """Shows a `SceneRun`. `play_out` plays it as far as the viewer's next choice, or its end."""

    any_key_skips = False

    def __init__(self, scene: DemoScene) -> None:
        super().__init__(Shown(scene.board, scene.start.view(VIEWER), scene.names))
        self.run = SceneRun(scene)
        self._playhead = Playhead(self.run.race, VIEWER, self.run.opening, self.run.opening)

    @property
    def moment(self) -> int:
        """How much of the run has been shown."""
        return self._playhead.moment

    @property
    def track(self) -> TrackView:
        assert isinstance(self.page, RacePage)
        return self.page.track

    def run_ended(self) -> None:
        """Called once all of it has been shown."""

    def stage(self, run: SceneRun, moment: int | None = None) -> None:
        """Stand at a moment of a run; by default, where it opens."""
        self.asker.stop()
        self.run, shown = run, self.shown
        moment = run.opening if moment is None else moment
        self._playhead = Playhead(run.race, VIEWER, moment, moment)
        shown.change_board(run.scene.board)
        shown.names = run.scene.names
        self.animator.jump_to(self._playhead.view(), run.race.events(0, moment))

    def play_out(self) -> None:
        self.asker.stop()
        self._playhead.until = self.run.race.now
        self.animator.play(self._playhead, self.catch_up)

    def catch_up(self) -> None:
        """Jump to where the run has got to."""
        run = self.run
        self.stage(run, run.race.now)
        if run.asked:
            self.shown.view = with_cars_in_sight(run.race.view(run.asked.seat))
            self.ask()
        else:
            self.run_ended()
        self.page.redraw()

    def ask(self) -> None:
        self.asker.ask(Advice(self.shown.view))

    def answer(self, choice: Choice, drive_on: bool) -> None:
        self.run.answer(choice, drive_on=drive_on)
        self.play_out()

    def tell(self, event: Event) -> Words:
        return tell(event, self.shown.names, self.shown.board.track)

    def skip_key(self) -> Key:
        return Key("enter space", "skip", self.animator.skip)

    def draw_cards(self, canvas: Canvas, box: Box, idle: HandShown) -> int:
        """`idle` is the hand to show when nothing is asked. Returns the next column."""
        chooser = self.asker.chooser
        return draw_cards(
            canvas, box, self.shown.view, chooser.hand() if chooser else idle, chooser
        )
