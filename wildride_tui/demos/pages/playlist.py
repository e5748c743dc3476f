"""What the player plays: a demo's scenes, or one puzzle after another."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

from textual.screen import Screen

from wildride_tui.actions.action import Place
from wildride_tui.art.targets import Backdrop, KeySpot, Target
from wildride_tui.demos.builder import DemoScene
from wildride_tui.demos.checking import gives_away
from wildride_tui.demos.loading import Demo
from wildride_tui.demos.scene_run import SceneRun
from wildride_tui.rules.decisions import Choice
from wildride_tui.ui.kit.keys import Key
from wildride_tui.ui.kit.page import Page
from wildride_tui.words.keys import Letter
from wildride_tui.words.text import Words, dim, strong

Pager = Sequence[tuple[Words, Target]]
"""What ends a caption's heading: each part, and what a click on it means."""


class Playlist(ABC):
    page: Page
    changed: Callable[[], object]
    """To be called when `scene` is another. The player sets these two before `start`."""
    is_a_show = False
    """Whether it is for an audience, and can be driven by a clicker or play by itself."""

    @property
    @abstractmethod
    def scene(self) -> DemoScene: ...

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    def has_more(self) -> bool:
        return True

    @abstractmethod
    def go_on(self) -> None:
        """To the next scene."""

    @abstractmethod
    def keys(self) -> list[Key]: ...

    @abstractmethod
    def pager(self, width: int) -> Pager:
        """`width` is the caption's."""

    @abstractmethod
    def first_highlight(self, choices: Sequence[Choice]) -> Choice:
        """Pick the choice on which a task opens. The first is the game's own suggestion."""

    @abstractmethod
    def page_behind(self) -> Screen[None]: ...

    def go_back(self) -> None:  # noqa: B027
        """To the scene before, in a show."""

    def start(self) -> None:  # noqa: B027
        """The page has opened."""

    def stop(self) -> None:  # noqa: B027
        """The page has closed."""

    def tried(self, *, solved: bool) -> None:  # noqa: B027
        """A try at a task has ended."""

    def hint(self) -> str:
        return self.scene.entry.hint

    def after_a_miss(self, run: SceneRun) -> str:
        """The advice to show after the reason why a try failed."""
        return self.scene.entry.hint

    def gave_up(self) -> None:  # noqa: B027
        """A task's answer is being shown."""


class DemoPlaylist(Playlist):
    is_a_show = True

    def __init__(self, demo: Demo, first: int = 0) -> None:
        self.demo, self.number = demo, first

    @property
    def scene(self) -> DemoScene:
        return self.demo.scenes[self.number]

    @property
    def title(self) -> str:
        return self.demo.title

    @property
    def has_more(self) -> bool:
        return self.number + 1 < len(self.demo.scenes)

    def go_on(self) -> None:
        self._go_to(self.number + 1)

    def go_back(self) -> None:
        self._go_to(self.number - 1)

    def keys(self) -> list[Key]:
        return [
            Key(Letter.NEXT, "next scene", self.go_on, listed=True),
            Key("home", "", partial(self._go_to, 0)),
            Key("end", "", partial(self._go_to, len(self.demo.scenes) - 1)),
        ]

    def pager(self, width: int) -> Pager:
        return [
            ([strong(" ◂ ", "accent")], KeySpot("pageup")),
            ([dim(f"{self.number + 1}/{len(self.demo.scenes)}")], Backdrop()),
            ([strong(" ▸ ", "accent")], KeySpot(Letter.NEXT)),
        ]

    def first_highlight(self, choices: Sequence[Choice]) -> Choice:
        """Never the answer, or there would be nothing to solve."""
        return next((each for each in choices if not gives_away(self.scene, each)), choices[0])

    def page_behind(self) -> Screen[None]:
        return self.page.game_app.feature.page_for(Place.DEMOS)

    def _go_to(self, number: int) -> None:
        if 0 <= number < len(self.demo.scenes):
            self.number = number
            self.changed()
        else:
            self.page.say(f"This is the {'first' if number < 0 else 'last'} scene.")
