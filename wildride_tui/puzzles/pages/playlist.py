"""One puzzle after another, for the demo player."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, partial

from textual.screen import Screen

from wildride_tui.actions.action import Place
from wildride_tui.art.targets import Backdrop
from wildride_tui.demos.builder import DemoScene
from wildride_tui.demos.library import store_demo
from wildride_tui.demos.pages.player import ScenePlayer
from wildride_tui.demos.pages.playlist import Pager, Playlist
from wildride_tui.demos.scene_run import VIEWER, SceneRun
from wildride_tui.demos.words import saved_as
from wildride_tui.puzzles.pages.searching import Searcher
from wildride_tui.puzzles.streak import Streak, StreakKeeper
from wildride_tui.puzzles.supply import Puzzle
from wildride_tui.rules.decisions import Choice, Play
from wildride_tui.ui.kit.keys import Care, Key, rare_job
from wildride_tui.ui.race.page import RacePage
from wildride_tui.words.keys import Letter
from wildride_tui.words.text import dim, fit, in_order, strong


def puzzle_page(first: Puzzle, keeper: StreakKeeper, *, may_save: bool = True) -> RacePage:
    return RacePage(ScenePlayer(PuzzlePlaylist(first, keeper, may_save)))


class PuzzlePlaylist(Playlist):
    """Puzzles of one kind, one after another. The daily puzzle has none to follow it."""

    def __init__(self, first: Puzzle, keeper: StreakKeeper, may_save: bool) -> None:
        self.puzzle, self.keeper, self.may_save = first, keeper, may_save
        self._hinted_at: Puzzle | None = None
        self._next = first.order.following()
        day, streak = first.order.day, keeper.streak
        self._first_try = not day or day != streak.missed_day
        self._counts = not streak.has_solved(day) and not (day and day == streak.shown_day)

    @property
    def scene(self) -> DemoScene:
        return self.puzzle.demo.scenes[0]

    @property
    def title(self) -> str:
        return "Daily puzzle" if self.puzzle.order.day else self.puzzle.order.title

    @property
    def has_more(self) -> bool:
        return not self.puzzle.order.day

    @cached_property
    def searcher(self) -> Searcher:
        return Searcher(self.page)

    def start(self) -> None:
        if self.has_more:
            self.searcher.prepare(self._next)
        self._pass_on_notice()

    def stop(self) -> None:
        self.searcher.cancel()

    def go_on(self) -> None:
        self.searcher.fetch(self._next, self._turn_to)

    def keys(self) -> list[Key]:
        another = Key(
            f"{Letter.NEXT} pagedown", "next puzzle", self.go_on, spare=True, care=Care.ONCE
        )
        keep = rare_job("keep as a file", self._keep)
        return [another, keep] if self.has_more else [keep]

    def pager(self, width: int) -> Pager:
        name = f"{self.puzzle.grade}  " if width > 50 else ""
        return [([dim(f"{name}streak "), strong(str(self.keeper.streak.run))], Backdrop())]

    def first_highlight(self, choices: Sequence[Choice]) -> Choice:
        """The leftmost card. Avoiding the right one would reveal that this one is wrong."""
        return Play(in_order(self.scene.start.hands[VIEWER])[0])

    def page_behind(self) -> Screen[None]:
        return self.page.game_app.feature.page_for(Place.PUZZLES)

    def tried(self, *, solved: bool) -> None:
        if self._counts and solved:
            day, first_try = self.puzzle.order.day, self._first_try
            self.keeper.change(partial(Streak.with_solved, first_try=first_try, day=day))
            self._counts = False
        elif self._counts:
            self.keeper.change(partial(Streak.broken, day=self.puzzle.order.day))
        self._first_try = False
        self._pass_on_notice()

    def hint(self) -> str:
        """The second hint names the card, after which a solve does not count as a first try."""
        entry = self.scene.entry
        if self._hinted_at is not self.puzzle:
            self._hinted_at = self.puzzle
            return f"{entry.hint} Ask again for the card."
        self._first_try = False
        if day := self.puzzle.order.day:
            self.keeper.change(partial(Streak.with_help, day=day))
        cards = [str(card) for card in in_order(self.scene.start.hands[VIEWER])]
        return f"Play card {cards.index(entry.moves[0].play or '') + 1}. {entry.hint}"

    def after_a_miss(self, run: SceneRun) -> str:
        play, entry = run.race.answers[0].choice, self.scene.entry
        if isinstance(play, Play) and str(play.card) == entry.moves[0].play:
            return f"The card is right. {entry.hint}"
        return "No way of driving that card will do."

    def gave_up(self) -> None:
        self.tried(solved=False)
        if day := self.puzzle.order.day:
            self.keeper.change(partial(Streak.with_answer_shown, day=day))
        self._counts = False

    def _turn_to(self, puzzle: Puzzle | None) -> None:
        self._next = self._next.following()
        self.searcher.prepare(self._next)
        if puzzle:
            self.puzzle, self._first_try, self._counts = puzzle, True, True
            self.changed()

    def _pass_on_notice(self) -> None:
        app = self.page.game_app
        app.notice, self.keeper.notice = self.keeper.notice or app.notice, ""

    def _keep(self) -> None:
        if self.may_save:
            name = f"puzzle-{fit(str(self.puzzle.order.seed), 20).rstrip('…')}-{self.puzzle.grade}"
            self.page.game_app.notice = saved_as(store_demo(self.puzzle.file, name))
        else:
            self.page.game_app.notice = f"This one is `{self.puzzle.order.command}`."
