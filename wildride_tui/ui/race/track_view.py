"""The track's part of the race page: what is in sight, and what lies under the mouse."""

from __future__ import annotations

from wildride_tui.art.areas import Areas, share_out, window_on
from wildride_tui.art.auction import draw_auction
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.diagram import diagram
from wildride_tui.art.scene import Scene
from wildride_tui.art.targets import BetLineSpot, RampSpot, SpaceSpot, TrackSpot
from wildride_tui.art.terrain import Terrain, terrain_of
from wildride_tui.rules.track import FINISH
from wildride_tui.ui.kit.keys import Key
from wildride_tui.ui.kit.page import Page
from wildride_tui.ui.race.shown import Shown


class TrackView:
    def __init__(self, page: Page, shown: Shown) -> None:
        self.page, self.shown = page, shown
        self.areas: Areas = share_out(80, 24, shown.board)
        self._window = Box(0, 0, 0, 0)

    def lay_out(self, canvas: Canvas, scene: Scene) -> Areas:
        """Called first, for each frame."""
        self.areas = share_out(canvas.width, canvas.height, self.shown.board)
        return self.areas

    def keys(self) -> list[Key]:
        """Those that move or change the picture, whatever the page is showing."""
        return []

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        shown, area, surface = self.shown, self.areas.track, self._terrain.surface
        traffic = shown.view.traffic
        scene = scene._replace(traffic=traffic, bet_lines=not shown.view.rules.quick)
        leader = next(
            (traffic.cars[c] for c in traffic.running_order() if c in traffic.cars), FINISH
        )
        follow = next(space for space in (scene.cursor, shown.action, leader) if space is not None)
        if scene.ghosts and scene.cursor is None:
            follow = scene.ghosts[0].space
        picture = Box(0, 0, surface.width, surface.height)
        view = self._window._replace(width=area.width, height=area.height)
        window = self._window = window_on(picture, view, surface.centre(follow))
        canvas.paste(
            area.x, area.y, diagram(shown.board, scene, canvas.look, surface.scale, window)
        )
        grid_x = surface.centre(shown.board.track.grid[0])[0] - window.x
        draw_auction(canvas, area, grid_x, shown.view, shown.names, shown.reveal)

    def target_at(self, x: int, y: int) -> TrackSpot | None:
        area, terrain = self.areas.track, self._terrain
        if not area.holds(x, y):
            return None
        spot = x - area.x + self._window.x, y - area.y + self._window.y
        if spot in terrain.bet_at:
            return BetLineSpot(terrain.bet_at[spot])
        if spot in terrain.ramp_at:
            return RampSpot(terrain.ramp_at[spot])
        space = terrain.surface.cells.space_at.get(spot)
        return None if space is None else SpaceSpot(space)

    @property
    def _terrain(self) -> Terrain:
        shown, look = self.shown, self.page.game_app.look
        return terrain_of(shown.board, self.areas.scale, look, not shown.view.rules.quick)
