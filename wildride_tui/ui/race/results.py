"""The results of a race that was played here."""

from __future__ import annotations

from functools import partial

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.table.results import results_of
from wildride_tui.table.saving import SavedTable
from wildride_tui.ui.kit.keys import Care, Key, rare_job
from wildride_tui.ui.race.ending import Ending
from wildride_tui.ui.race.replay import replay_page
from wildride_tui.ui.race.scores import ScoresPage
from wildride_tui.words.keys import Letter
from wildride_tui.words.results import RecordNews


class ResultsPage(ScoresPage):
    def __init__(self, ending: Ending) -> None:
        table = ending.table
        results = results_of(table, ending.race)
        super().__init__(results._replace(names=table.screen_names, levels=table.levels))
        self.ending = ending
        self._features = self.game_app.feature

    def draw_scores(self, canvas: Canvas, area: Box) -> None:
        if self.ending.draw_news:
            area = area._replace(height=area.height - 1)
            self.ending.draw_news(canvas, area._replace(y=area.y + area.height, height=1))
        super().draw_scores(canvas, area)

    def record(self) -> RecordNews:
        table = self.ending.table
        return self._features.record_game(table) if isinstance(table, SavedTable) else RecordNews()

    def ways_on(self) -> list[Key]:
        """Enter does not leave the final results, so holding it never misses them."""
        next_race = Key("enter", "next race", self._next_race, care=Care.ANSWER)
        leave = self.back_key()._replace(
            label="leave", action=self.game_app.go_home, care=Care.GRAVE
        )
        return [
            *(self._after_the_game() if self.results.final else [next_race]),
            *self.ending.more_keys(),
            Key(Letter.REPLAY, "replay", self._replay, spare=True),
            self.back_key() if self.ending.goes_back else leave,
        ]

    def _after_the_game(self) -> list[Key]:
        keys = self.ending.rematch_keys()
        if self.news.opponents and self.ending.play_against:
            play = partial(self.ending.play_against, self.news.opponents)
            keys.append(rare_job("suggested bots", play, Care.GRAVE))
        if isinstance(table := self.ending.table, SavedTable):
            keys.append(Key(Letter.REVIEW, "review", partial(self._review, table)))
        return keys

    def _review(self, table: SavedTable) -> None:
        """With several seats at this keyboard, or none, the review asks whose game."""
        seats = self.ending.seats
        self.app.push_screen(self._features.review(table, seats[0] if len(seats) == 1 else None))

    def _replay(self) -> None:
        self.app.push_screen(replay_page(lambda: self.ending.table))

    def _next_race(self) -> None:
        self.ending.next_race()
        self.app.pop_screen()
