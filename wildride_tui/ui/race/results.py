"""The results of a race."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from wildride_tui.art.bars import draw_bar
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.results import ResultsShown, draw_results
from wildride_tui.art.targets import Target
from wildride_tui.table.race import Race
from wildride_tui.table.table import Table
from wildride_tui.ui.kit.keys import Key
from wildride_tui.ui.kit.page import Page
from wildride_tui.ui.race.replay import replay_page
from wildride_tui.words.story import tell_story
from wildride_tui.words.text import strong

FRAMES = 18


class Ending(NamedTuple):
    """A race that is over, and the ways on from it."""

    table: Table
    race: Race
    seats: Sequence[int]
    """Those at this keyboard."""
    next_race: Callable[[], object]
    rematch_keys: Callable[[], list[Key]]


class ResultsPage(Page):
    help_topic = "winning"

    def __init__(self, ending: Ending) -> None:
        super().__init__()
        self.ending = ending
        table, race = ending.table, ending.race
        raced = table.races.index(race) + 1
        final = raced == len(table.races)
        self.heading = "Final results" if final else f"After race {raced} of {len(table.races)}"
        story = tell_story([race.view(None, n) for n in range(race.now + 1)], list(race.events()))
        self.outcome = ResultsShown(
            table.names, race.game.teams, table.results[:raced], story, final
        )
        self.counted_up = 0.0 if self.pace else 1.0

    def on_mount(self) -> None:
        self.run_worker(self._count_up())

    async def _count_up(self) -> None:
        for frame in range(FRAMES if self.pace else 0):
            self.counted_up = frame / FRAMES
            await self.pause(0.11)
        self.counted_up = 1
        self.redraw()

    def draw(self, canvas: Canvas) -> None:
        draw_bar(canvas, 0, [strong(self.heading)], self.ending.race.board.track.name)
        draw_results(
            canvas, Box(0, 1, canvas.width, canvas.height - 2), self.outcome, self.counted_up
        )

    def offered_keys(self) -> list[Key]:
        """Enter does not leave the final results, so holding it never misses them."""
        app, keys = self.game_app, []
        if not self.outcome.final:
            keys.append(Key("enter", "next race", self._next_race))
        else:
            keys += self.ending.rematch_keys()
        keys.append(
            Key("r", "replay", lambda: app.push_screen(replay_page(lambda: self.ending.table)))
        )
        return [*keys, Key("escape backspace", "leave the table", app.go_home), *self.usual_keys()]

    def pressed(self, key: str, character: str | None) -> None:
        counting = self.counted_up < 1
        self.skipped.set()
        if not (counting and key == "enter"):
            super().pressed(key, character)

    def clicked(self, target: Target | None) -> None:
        self.skipped.set()

    def _next_race(self) -> None:
        self.ending.next_race()
        self.app.pop_screen()
