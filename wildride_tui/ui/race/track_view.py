"""A page with the track on it: draws a position, explains it under the mouse, animates events."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from wildride_tui.art.areas import Areas, share_out, window_on
from wildride_tui.art.auction import Reveal, draw_auction
from wildride_tui.art.bars import draw_strip
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.diagram import diagram
from wildride_tui.art.panels import draw_log, draw_standings, draw_title
from wildride_tui.art.scene import Motion, Scene
from wildride_tui.art.targets import AnimalSpot
from wildride_tui.art.terrain import Terrain, terrain_of
from wildride_tui.layout.board import Board
from wildride_tui.rules.cards import Car
from wildride_tui.rules.events import AnimalMoved, BidsShown, CardPlayed, CarMoved, Event
from wildride_tui.rules.track import FINISH, Animal, Ramp
from wildride_tui.rules.view import View
from wildride_tui.ui.kit.page import Page
from wildride_tui.words.narration import BetLine, explain, narrate
from wildride_tui.words.text import Words

STEP = 0.13
"""Seconds for one space, at normal speed."""


class TrackPage(Page):
    """Shows `view`, which a subclass keeps current. It overrides `draw_desk` and `prompt`."""

    def __init__(self, board: Board, view: View, names: Sequence[str]) -> None:
        super().__init__()
        self.board, self.view, self.names = board, view, names
        self.race_log: list[Words] = []
        self.effect = Scene()
        """What the animation adds to the picture."""
        self.reveal: Reveal | None = None
        self.areas: Areas = share_out(80, 24, board)
        self._window = Box(0, 0, 0, 0)
        self._action: int | None = None

    def show_board(self, board: Board, view: View) -> None:
        """Start afresh on another board."""
        self.board, self.view, self.race_log = board, view, []
        self.hovered = self._action = None

    def title_text(self) -> str:
        return self.board.track.name

    def scene(self) -> Scene:
        """What is marked on the track; the traffic is filled in."""
        return self.effect

    def prompt(self) -> Words:
        """The line under the track."""
        return []

    def draw_desk(self, canvas: Canvas, desk: Box) -> Box:
        """Draw under the track. Returns the room left over, for the log."""
        return desk

    @property
    def terrain(self) -> Terrain:
        return terrain_of(
            self.board, self.areas.scale, self.game_app.look, not self.view.rules.quick
        )

    def draw(self, canvas: Canvas) -> None:
        areas = self.areas = share_out(canvas.width, canvas.height, self.board)
        view = self.view
        draw_title(canvas, self.title_text(), view, self.names)
        self._draw_track(canvas, areas.track)
        if areas.standings:
            draw_standings(canvas, areas.standings, view, self.names)
        spare = self.draw_desk(canvas, areas.desk)
        log = areas.log or spare
        if log.width >= 16:
            draw_log(canvas, log, self.race_log)
        draw_strip(canvas, areas.prompt.y, self.explanation(self.hovered) or self.prompt())

    def explanation(self, thing: object) -> Words:
        """Of whatever is under the mouse. Plain spaces keep quiet, and leave the prompt up."""
        thing = thing.animal if isinstance(thing, AnimalSpot) else thing
        if isinstance(thing, int):
            takeoffs = [ramp.takeoff for ramp in self.board.track.ramps]
            if thing not in (FINISH, *takeoffs) and not self.view.traffic.at(thing):
                return []
        if isinstance(thing, int | Ramp | Animal | BetLine):
            return explain(thing, self.view, self.names)
        return []

    def target_at(self, x: int, y: int) -> Any:
        """A space is its number."""
        target, area = super().target_at(x, y), self.areas.track
        if target is not None or not area.holds(x, y) or self.too_small:
            return target
        spot = x - area.x + self._window.x, y - area.y + self._window.y
        terrain = self.terrain
        if spot in terrain.bet_at:
            return BetLine(terrain.bet_at[spot])
        return terrain.ramp_at.get(spot) or terrain.surface.cells.space_at.get(spot)

    def _draw_track(self, canvas: Canvas, area: Box) -> None:
        surface, traffic = self.terrain.surface, self.view.traffic
        scene = self.scene()._replace(traffic=traffic, bet_lines=not self.view.rules.quick)
        leader = next(
            (traffic.cars[c] for c in traffic.running_order() if c in traffic.cars), FINISH
        )
        follow = next(space for space in (scene.cursor, self._action, leader) if space is not None)
        if scene.ghosts and scene.cursor is None:
            follow = scene.ghosts[0].space
        picture = Box(0, 0, surface.width, surface.height)
        view = self._window._replace(width=area.width, height=area.height)
        window = self._window = window_on(picture, view, surface.centre(follow))
        canvas.paste(area.x, area.y, diagram(self.board, scene, canvas.look, surface.scale, window))
        grid_x = surface.centre(self.board.track.grid[0])[0] - window.x
        draw_auction(canvas, area, grid_x, self.view, self.names, self.reveal)

    def log_event(self, event: Event) -> None:
        if words := narrate(event, self.names, self.board.track):
            self.race_log.append(words)

    async def show_event(self, event: Event) -> None:
        """Play an event out on the track, and log it. `view` must be from just before it."""
        try:
            match event:
                case CarMoved():
                    await self._drive(event)
                case AnimalMoved():
                    await self._walk(event)
                case BidsShown():
                    await self._turn_over(event)
            self.log_event(event)
            if isinstance(event, CardPlayed):
                return
            await self.pause(2.4 if self.reveal else 0.3)
        finally:
            self.effect, self.reveal = Scene(), None

    def _put(self, car: Car, space: int) -> None:
        self.view = self.view._replace(traffic=self.view.traffic.with_car(car, space))

    async def _drive(self, move: CarMoved) -> None:
        car, path = move.car, move.route.path
        for done, (start, end) in enumerate(pairwise((move.start, *path))):
            self._action = end
            if self.board.track.ramp_between(start, end):
                await self._glide(Motion(car, start, end, 0, airborne=True), frames=10)
            # The running order holds still until the car has stopped.
            self.effect = Scene(route=path[done + 1 :], motion=Motion(car, end, end, 0))
            await self.pause(STEP)
        self._action = move.route.stop
        self._put(car, move.route.stop)
        for _ in range(2 if move.route.lost else 0):
            self.effect = Scene(bump=car)
            await self.pause(0.22)
            self.effect = Scene()
            await self.pause(0.08)
        self.effect = Scene()

    async def _walk(self, move: AnimalMoved) -> None:
        animal, start, to = move
        here = self._action = animal.perches[start].space
        if to is None:
            standing = self.view
            for _ in range(2):  # It blinks out.
                self.view = standing._replace(traffic=standing.traffic.with_animal(animal, None))
                await self.pause(0.15)
                self.view = standing
                await self.pause(0.2)
        else:
            self._action = animal.perches[to].space
            await self._glide(Motion(animal, here, self._action, 0), frames=16)
        self.effect = Scene()
        self.view = self.view._replace(traffic=self.view.traffic.with_animal(animal, to))

    async def _glide(self, motion: Motion, frames: int) -> None:
        for frame in range(1, frames):
            self.effect = Scene(motion=motion._replace(part=frame / frames))
            await self.pause(0.06)

    async def _turn_over(self, bids: BidsShown) -> None:
        for turned, seconds in ((0, 0.5), (0.4, 0.08), (0.7, 0.08), (0.95, 0.08)):
            self.reveal = Reveal(bids, turned)
            await self.pause(seconds)
        self.reveal = Reveal(bids, 1)
