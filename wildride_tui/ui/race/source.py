"""What feeds the race page: a live game, a demo, the sandbox, a replay."""

from __future__ import annotations

from textual.screen import Screen

from wildride_tui.art.areas import Areas
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.scene import Scene
from wildride_tui.art.targets import Target
from wildride_tui.rules.decisions import Choice
from wildride_tui.rules.events import Event
from wildride_tui.ui.kit.keys import Key
from wildride_tui.ui.kit.page import Page
from wildride_tui.ui.race.animator import Animator
from wildride_tui.ui.race.asker import Asker
from wildride_tui.ui.race.commentator import Commentator
from wildride_tui.ui.race.shown import Shown
from wildride_tui.words.narration import narrate
from wildride_tui.words.text import Words


class Source:
    """It keeps `shown` current, and overrides whichever of these it needs."""

    help_topic = "playing"
    any_key_skips = True
    shows_running_order = True
    page: Page
    animator: Animator
    asker: Asker
    """These three are the page's. They are there from `start` on."""

    def __init__(self, shown: Shown) -> None:
        self.shown = shown
        self.commentator = Commentator(shown)

    # Its life

    def start(self) -> None:
        """The page has opened."""

    def stop(self) -> None:
        """The page has closed."""

    def came_into_sight(self) -> None:
        """Also when a page that covered it has gone."""

    def went_out_of_sight(self) -> None:
        """Another page covers it."""

    def objection(self) -> str:
        return ""

    def farewell(self) -> str:
        return ""

    def page_behind(self) -> Screen[None] | None:
        return None

    # Input

    def situation(self) -> object:
        """Changes whenever something new is asked, so that an earlier press cannot answer it."""
        chooser = self.asker.chooser
        return chooser and chooser.advice, self.animator.running

    def keys(self) -> list[Key]:
        """All but the track's own. While "why not?" is in use, the page has its keys instead."""
        return [self.page.back_key(), *self.page.usual_keys()]

    def takes_key(self, key: str, character: str | None) -> bool:
        """Told of each key first. True if nothing else is to have it."""
        if self.any_key_skips:
            self.animator.skip()
        return False

    def pasted(self, text: str) -> None:
        """Pasted text is never taken for keys."""

    def clicked(self, target: Target | None) -> None:
        if self.animator.running:
            self.animator.skip()
        else:
            self.asker.clicked(target)

    def hovering(self, target: Target | None) -> None:
        self.asker.hovering(target)

    def answer(self, choice: Choice, drive_on: bool) -> None:
        """The player's reply to `asker.ask`."""
        raise NotImplementedError

    # What is shown

    def title(self) -> Words | str:
        return self.shown.board.track.name

    def tell(self, event: Event) -> Words:
        """Its line of the log."""
        return narrate(event, self.shown.names, self.shown.board.track)

    def scene(self) -> Scene:
        """What is marked on the track; the traffic is filled in."""
        return self.asker.scene()

    def prompt(self) -> Words:
        """The line under the track."""
        return self.asker.prompt()

    def explanation(self, target: Target | None) -> Words:
        """Stands in for the prompt, while the mouse is on something."""
        return self.asker.explanation(target)

    def draw_hand_area(self, canvas: Canvas, areas: Areas) -> Box:
        """Draw under the track. Returns the room left over, for the news."""
        return areas.hand_area

    def draw_news(self, canvas: Canvas, box: Box) -> None:
        self.commentator.draw(canvas, box)

    def draw_over(self, canvas: Canvas, areas: Areas) -> None:
        """Last of all."""
