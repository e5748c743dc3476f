"""The race page. It has a track view, an animator and an asker, and a source that feeds them."""

from __future__ import annotations

from textual.screen import Screen

from wildride_tui.art.bars import draw_bar, draw_strip
from wildride_tui.art.canvas import Canvas
from wildride_tui.art.news import draw_finish
from wildride_tui.art.panels import draw_title
from wildride_tui.art.targets import Target
from wildride_tui.ui.kit.keys import Key
from wildride_tui.ui.kit.page import Page
from wildride_tui.ui.race.animator import Animator
from wildride_tui.ui.race.asker import Asker
from wildride_tui.ui.race.source import Source
from wildride_tui.ui.race.track_view import TrackView
from wildride_tui.words.keys import Letter


class RacePage(Page):
    def __init__(self, source: Source) -> None:
        super().__init__()
        self.source, self.shown = source, source.shown
        self.track = TrackView(self, self.shown)
        self.animator = Animator(self, self.shown, source.tell)
        self.asker = Asker(self.shown, source.answer)
        source.page, source.animator, source.asker = self, self.animator, self.asker
        self._last_drawn: object = None

    def on_mount(self) -> None:
        self.source.start()

    def on_unmount(self) -> None:
        self.source.stop()

    def on_screen_resume(self) -> None:
        self.source.came_into_sight()

    def on_screen_suspend(self) -> None:
        self.source.went_out_of_sight()

    def situation(self) -> object:
        return self.source.situation()

    def objection(self) -> str:
        return self.source.objection()

    def farewell(self) -> str:
        return self.source.farewell()

    def page_behind(self) -> Screen[None] | None:
        return self.source.page_behind()

    def draw(self, canvas: Canvas) -> None:
        source, shown, chooser = self.source, self.shown, self.asker.chooser
        if (situation := source.situation()) != self._last_drawn:
            self._last_drawn, self.hovered = situation, None  # A new prompt must be seen.
        self.help_topic = chooser.topic if chooser else source.help_topic
        scene = source.scene()
        areas = self.track.lay_out(canvas, scene)
        if source.shows_running_order:
            draw_title(canvas, source.title(), shown.view, shown.names)
        else:
            draw_bar(canvas, 0, source.title())
        self.track.draw(canvas, scene)
        if shown.banner:
            draw_finish(canvas, areas.pictures, shown.view.traffic.places[-1], shown.banner)
        spare = source.draw_hand_area(canvas, areas)
        source.draw_news(canvas, areas.news or spare)
        self.track.draw_over(canvas)
        draw_strip(canvas, areas.prompt.y, source.explanation(self.hovered) or source.prompt())
        source.draw_over(canvas, areas)

    def offered_keys(self) -> list[Key]:
        keys = (
            [*self.asker.keys(), *self.usual_keys()] if self.asker.pointer else self.source.keys()
        )
        lesser = (n for n, key in enumerate(keys) if key.spot.key in (Letter.MONEY, "?"))
        at = next(lesser, len(keys))
        return [*keys[:at], *self.track.keys(), *keys[at:]]

    def pressed(self, key: str, character: str | None) -> None:
        self.asker.note_key(key)
        if not self.source.takes_key(key, character):
            super().pressed(key, character)

    def pasted(self, text: str) -> None:
        self.source.pasted(text)

    def clicked(self, target: Target | None) -> None:
        self.source.clicked(target)

    def hovering(self, target: Target | None) -> None:
        self.source.hovering(target)

    def target_at(self, x: int, y: int) -> Target | None:
        target = super().target_at(x, y)
        return target if target or self.too_small else self.track.target_at(x, y)
