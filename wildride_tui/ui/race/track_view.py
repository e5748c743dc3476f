"""The track's part of the race page: what is in sight, and what lies under the mouse."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from wildride_tui.art.areas import NARROW, Areas, Needs, share_out, window_on
from wildride_tui.art.auction import Sale, bids_width, draw_bids, draw_lot, draw_reveal
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.close_up.camera import Camera
from wildride_tui.art.close_up.picture import (
    SCROLL_BACK,
    SCROLL_ON,
    close_up,
    point_out_of_sight,
    strip_terrain,
)
from wildride_tui.art.close_up.strip import strip_for
from wildride_tui.art.minimap import small_map, space_on_map
from wildride_tui.art.road.marks import stops_can_be_told_apart
from wildride_tui.art.road.terrain import Terrain
from wildride_tui.art.scene import Scene
from wildride_tui.art.targets import Button, Target
from wildride_tui.art.whole_track.picture import diagram, terrain_of
from wildride_tui.art.whole_track.raster import grid_of, window_round
from wildride_tui.layout.board import Board
from wildride_tui.rules.decisions import Drive
from wildride_tui.rules.track import FINISH
from wildride_tui.ui.kit.keys import Key
from wildride_tui.ui.kit.page import Page
from wildride_tui.ui.race.shown import Shown
from wildride_tui.words.keys import Letter


class TrackView:
    def __init__(self, page: Page, shown: Shown) -> None:
        self.page, self.shown = page, shown
        self.caption_rows = 0
        self.chat = False
        """A source sets these two, to be given `Areas.caption` and `Areas.chat`."""
        self.share_out: Callable[[int, int, Board, Needs], Areas] = share_out
        self.centre_on: Sequence[int] = ()
        """The spaces round which the picture stays, unless the action leaves it."""
        self.keep_in_sight: Sequence[int] = ()
        """The spaces that matter while nothing is being chosen or driven."""
        self.areas: Areas = share_out(80, 24, shown.board)
        self._window = Box(0, 0, 0, 0)
        self._camera = Camera()
        self._close = self._narrow = self._opened = self._bet_lines = False
        self._page_choice: bool | None = None
        """It stands in for the remembered one. A narrow window always starts on the close-up."""
        self._declined: object = None
        """The stops at which z put away a close-up that the player had not chosen."""
        self._stops: object = None

    def lay_out(self, canvas: Canvas, scene: Scene) -> Areas:
        """Called first, for each frame."""
        shown, view, size = self.shown, self.shown.view, (canvas.width, canvas.height)
        before_race = view.to_play is None and not view.result
        bidding = view.lot or (before_race and (view.auction.offers or view.auction.lots))
        self._bet_lines = scene.bet_lines and not view.rules.quick
        self._narrow, self._stops = canvas.width < NARROW, scene.stops
        bids = bids_width(view, len(shown.names), narrow=self._narrow) if bidding else 0
        needs = Needs(False, self.caption_rows, self.chat, bids)
        self.areas = self.share_out(*size, shown.board, needs)
        usual = self._narrow or self.page.game_app.settings.close_up
        chosen = usual if self._page_choice is None else self._page_choice
        needed = scene.stops != self._declined and not self._stops_can_be_told_apart(scene)
        self._close = chosen or self._opened or needed
        self.areas = self.share_out(*size, shown.board, needs._replace(close_up=self._close))
        shown.straight = self.straight
        return self.areas

    def _stops_can_be_told_apart(self, scene: Scene) -> bool:
        """On the whole track: whether each one's number shows there."""
        if not scene.stops or not self.areas.scale:
            return not scene.stops
        return stops_can_be_told_apart(self._terrain, scene.stops)

    @property
    def straight(self) -> bool:
        """Whether the close-up is the main picture, which the arrows should follow."""
        return self._close and self.areas.close_up is not None

    def open_close_up(self, opened: bool) -> None:
        """Until z is pressed, and without changing the remembered choice."""
        self._opened = opened

    def start_on_whole_track(self) -> None:
        self._page_choice = False

    def keys(self) -> list[Key]:
        """Those that move or change the picture, whatever the page is showing."""
        keys = [Key(Letter.ZOOM, "whole track" if self._close else "close-up", self._switch)]
        if self.areas.close_up:
            back, on = (partial(self._camera.scroll, way) for way in (-1, 1))
            keys.append(Key(SCROLL_BACK, "scroll", back, cap="<>", spare=True))
            keys.append(Key(SCROLL_ON, "", on))
        return keys

    def _switch(self) -> None:
        self._close, self._opened = not self._close, False
        self._declined = None if self._close else self._stops
        if self._narrow or self._page_choice is not None:
            self._page_choice = self._close
        else:
            self.page.game_app.change_settings(close_up=self._close)

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        shown, areas = self.shown, self.areas
        view = shown.view
        scene = scene._replace(traffic=view.traffic, bet_lines=self._bet_lines)
        wanted = self._worth_seeing(scene)
        in_sight = self._draw_close_up(canvas, scene, wanted)
        if areas.scale:
            self._draw_whole_track(canvas, scene, wanted[0])
        elif areas.track.height:
            picture = small_map(shown.board, scene, canvas.look, areas.track[2:], in_sight)
            canvas.paste(areas.track.x, areas.track.y, picture)
        if areas.bids and areas.lot:
            sale = Sale.of(view, shown.reveal)
            draw_bids(canvas, areas.bids, view, sale, shown.names, shown.sealed)
            draw_lot(canvas, areas.lot, view, sale)

    def draw_over(self, canvas: Canvas) -> None:
        """Draws the revealed bids over the hand area, so call it after that is drawn."""
        if self.shown.reveal:
            draw_reveal(canvas, self.areas.hand_area, self.shown.reveal, self.shown.names)

    def target_at(self, x: int, y: int) -> Target | None:
        if (strip := self.areas.close_up) and strip.holds(x, y):
            look, shown = self.page.game_app.look, self.shown
            laid_out = strip_for(shown.board.track, strip)
            terrain = strip_terrain(laid_out, look, self._bet_lines)
            return terrain.target_at((x - strip.x + self._camera.left, y - strip.y))
        area = self.areas.track
        if not area.holds(x, y):
            return None
        x, y = x - area.x, y - area.y
        if self.areas.scale:
            return self._terrain.target_at((x + self._window.x, y + self._window.y))
        space = space_on_map(self.shown.board, self.page.game_app.look, area[2:], (x, y))
        if space is None or not self.areas.close_up:
            return Button("close-up", self._switch)
        return Button(f"look at {space}", partial(self._camera.look_at, space))

    def _worth_seeing(self, scene: Scene) -> tuple[int, ...]:
        """Spaces, the most important first."""
        traffic, turn = self.shown.view.traffic, self.shown.view.turn
        wanted = [scene.cursor]
        if scene.motion:
            wanted += [scene.motion.start, scene.motion.end, *scene.route]
        if scene.stops and turn and isinstance(turn.decision, Drive):
            wanted += [traffic.cars.get(turn.decision.car), *scene.stops]
        wanted += self.keep_in_sight[:2]
        for car, path in () if scene.stops else scene.trails:
            wanted += [traffic.cars.get(car), *path[-1:]]
        wanted += [*self.keep_in_sight[2:], *sorted(scene.spotlight)]
        if all(space is None for space in wanted):
            wanted += [self.shown.action, *map(traffic.cars.get, traffic.running_order())]
        return tuple(space for space in wanted if space is not None) or (FINISH,)

    def _draw_close_up(self, canvas: Canvas, scene: Scene, wanted: Sequence[int]) -> frozenset[int]:
        """Returns the spaces in sight."""
        area, camera = self.areas.close_up, self._camera
        if not area:
            return frozenset()
        strip = strip_for(self.shown.board.track, area)
        camera.follow(strip, area.width, wanted)
        picture = close_up(strip, scene, canvas.look, area._replace(x=camera.left, y=0))
        point_out_of_sight(picture, strip, scene)
        canvas.paste(area.x, area.y, picture)
        return frozenset(strip.spaces_in(camera.left + 2, camera.left + area.width - 3))

    def _draw_whole_track(self, canvas: Canvas, scene: Scene, follow: int) -> None:
        area, scale, board = self.areas.track, self.areas.scale, self.shown.board
        grid, centre = grid_of(board.road, scale), self._terrain.surface.centre(follow)
        view = self._window._replace(width=area.width, height=area.height)
        self._window = window_on(Box(0, 0, grid.width, grid.height), view, centre, int(scale))
        if self.centre_on:
            still = window_round(board.road, scale, self.centre_on, area)
            self._window = still if still.holds(*map(int, centre)) else self._window
        drawn = diagram(board, scene, canvas.look, scale, self._window)
        canvas.paste(area.x, area.y, drawn)

    @property
    def _terrain(self) -> Terrain:
        shown, look = self.shown, self.page.game_app.look
        return terrain_of(shown.board, self.areas.scale, look, self._bet_lines)
