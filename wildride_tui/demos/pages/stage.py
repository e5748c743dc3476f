"""What the player and the sandbox share: a run, played out on the track and put to the viewer."""

from __future__ import annotations

from textual.worker import Worker

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.hand import HandShown, draw_card_in_play, draw_hand
from wildride_tui.art.lists import draw_rows
from wildride_tui.demos.builder import DemoScene
from wildride_tui.demos.scene_run import VIEWER, SceneRun
from wildride_tui.demos.words import tell
from wildride_tui.rules.decisions import Choice, PlaceBet
from wildride_tui.rules.events import CardPlayed, Event
from wildride_tui.rules.view import View
from wildride_tui.ui.kit.keys import Key
from wildride_tui.ui.race.asker import ChoicePage
from wildride_tui.words.text import width_of

CARD_SECONDS = 0.6


class StagePage(ChoicePage):
    """The take runs ahead; `play_out` shows it up to the viewer's next choice, or its end."""

    def __init__(self, scene: DemoScene) -> None:
        super().__init__(scene.board, scene.start.view(VIEWER), scene.names)
        self.run = SceneRun(scene)
        self.shown = self.run.opening
        self._animation: Worker[None] | None = None

    @property
    def animating(self) -> bool:
        return self._animation is not None

    def run_ended(self) -> None:
        """Called once all of it has been shown."""

    def stage(self, run: SceneRun, moment: int | None = None) -> None:
        """Stand at a moment of a take; by default, where it opens."""
        if self._animation:
            self._animation.cancel()
            self._animation = None
        self.skipped.clear()
        self.stop_asking()
        self.run, self.names = run, run.scene.names
        self.shown = run.opening if moment is None else moment
        self.reveal = None
        self.show_board(run.scene.board, run.race.view(VIEWER, self.shown))
        for event in run.race.events(0, self.shown):
            self.log_event(event)

    def play_out(self) -> None:
        self.stop_asking()
        if self.pace and any(True for _ in self.run.race.events(self.shown)):
            self._animation = self.run_worker(self._animate_take())
        else:
            self.catch_up()

    def catch_up(self) -> None:
        """Jump to where the take has got to."""
        run = self.run
        self.stage(run, run.race.now)
        if run.asked:
            self.view = _with_cars_in_sight(run.race.view(run.asked.seat))
            self.ask()
        else:
            self.run_ended()
        self.redraw()

    async def _animate_take(self) -> None:
        race = self.run.race
        for answer in race.answers[self.shown :]:
            for event in answer.events:
                await self.show_event(event)
            self.shown += 1
            self.view = race.view(VIEWER, self.shown)
            if any(isinstance(event, CardPlayed) for event in answer.events):
                await self.pause(CARD_SECONDS)
        self._animation = None
        self.catch_up()

    def answer(self, choice: Choice, *, drive_on: bool) -> None:
        self.run.answer(choice, drive_on=drive_on)
        self.play_out()

    def log_event(self, event: Event) -> None:
        if words := tell(event, self.names, self.board.track):
            self.race_log.append(words)

    def skip_key(self) -> Key:
        return Key("enter space", "skip", self.catch_up)

    def draw_cards(self, canvas: Canvas, box: Box, idle: HandShown) -> int:
        """The card in play or a hand, then any list to pick from. Returns the column after them."""
        chooser, turn = self.chooser, self.view.turn
        if turn:
            x = draw_card_in_play(canvas, box, turn.play, turn.lines)
        else:
            x = draw_hand(canvas, box, chooser.hand() if chooser else idle)
        if chooser and (rows := chooser.rows()):
            width = max(map(width_of, rows)) + 2
            draw_rows(canvas, Box(x, box.y, width, box.height), rows, chooser.cursor)
            x += width
        return x


def _with_cars_in_sight(view: View) -> View:
    """A scene may leave cars out, and those are not there to be bet on."""
    if not isinstance(bet := view.decision, PlaceBet):
        return view
    return view._replace(decision=bet._replace(options=tuple(view.traffic.running_order())))
