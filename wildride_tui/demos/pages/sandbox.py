"""The sandbox: set out any position, pick any card and power, and see what the rules make of it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from textual.screen import Screen

from wildride_tui.actions.action import Place
from wildride_tui.art.animals import animal_colour
from wildride_tui.art.areas import Areas
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.hand import HandShown
from wildride_tui.art.panels import draw_log
from wildride_tui.art.scene import Scene, Trail
from wildride_tui.art.targets import AnimalSpot, CardSpot, SpaceSpot, Target
from wildride_tui.demos.library import board_names, store_demo
from wildride_tui.demos.pages.card_picker import CardPicker
from wildride_tui.demos.pages.panels import draw_settings, draw_tray
from wildride_tui.demos.pages.stage import SceneSource
from wildride_tui.demos.sandbox import Sandbox
from wildride_tui.demos.scene_run import SceneRun
from wildride_tui.demos.words import saved_as
from wildride_tui.files.boards.library import DEFAULT_BOARD
from wildride_tui.rules.cards import CARS, POWERS, Car, Card
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.powers import EFFECTS
from wildride_tui.rules.refusals import name_of
from wildride_tui.rules.track import FINISH, Animal
from wildride_tui.rules.traffic import Blocker
from wildride_tui.ui.kit.form import next_of
from wildride_tui.ui.kit.keys import Care, Key, arrow_keys, rare_job
from wildride_tui.ui.race.page import RacePage
from wildride_tui.ui.race.pointer import nearest_towards, places_on
from wildride_tui.words.explanations import explain
from wildride_tui.words.keys import Letter
from wildride_tui.words.text import Span, Words, car_name, chip, fit, strong

TRAY_ROWS = 3
CARD_WIDTH = 8
ADVICE = "Pick up a piece, put it anywhere, and drive the card."
MOST_IN_TRAY = 9


def sandbox_page(may_save: bool = True, sandbox: Sandbox | None = None) -> RacePage:
    return RacePage(SandboxEditor(may_save, sandbox))


class SandboxEditor(SceneSource):
    """Without `may_save`, it keeps to the shipped boards and touches none of the user's files."""

    help_topic = "sandbox"

    def __init__(self, may_save: bool = True, sandbox: Sandbox | None = None) -> None:
        self.sandbox, self.may_save = sandbox or Sandbox(DEFAULT_BOARD), may_save
        super().__init__(self.sandbox.scene())
        self.spot = self.shown.board.track.grid[0]
        """The space under the highlight, while the position is being set out."""
        self.held: Blocker | None = None

    @property
    def playing(self) -> bool:
        return self.sandbox.run is not None

    def start(self) -> None:
        self.track.caption_rows = TRAY_ROWS

    def page_behind(self) -> Screen[None]:
        return self.page.game_app.feature.page_for(Place.DEMOS)

    def _show_position(self) -> None:
        board, log = self.shown.board, self.shown.log
        self.stage(SceneRun(self.sandbox.scene()))
        self.held = None
        self.shown.log = log if self.sandbox.position.reached_by else []
        if self.shown.board is not board:
            self.spot = self.shown.board.track.grid[0]

    def _try(self, change: Callable[[], object]) -> None:
        try:
            change()
        except WildRideError as error:
            self.asker.remark = [Span(str(error), "warning")]
        else:
            self._show_position()

    # Setting out

    def _pieces(self) -> Sequence[Blocker]:
        return [*CARS, *self.shown.board.track.animals]

    def _space_of(self, piece: Blocker) -> int | None:
        traffic = self.shown.view.traffic
        animals = {animal: perch.space for animal, perch in traffic.animals()}
        return traffic.cars.get(piece) if isinstance(piece, Car) else animals.get(piece)

    def _hold(self, piece: Blocker | None) -> None:
        self.held = piece
        if isinstance(piece, Car):
            self.spot = self.shown.view.traffic.cars.get(piece, self.spot)
        if isinstance(piece, Animal) and self.spot not in (own := _perches(piece)):
            self.spot = next(space for space in (self._space_of(piece), *own) if space is not None)

    def _pick_up_or_put_down(self) -> None:
        if self.held:
            self._try(partial(self.sandbox.put, self.held, self.spot))
        elif piece := self.shown.view.traffic.at(self.spot):
            self._hold(piece)
        else:
            self.asker.remark = ["Nothing is here. A digit picks up a piece from wherever it is."]

    def _take_off(self) -> None:
        if piece := self.held or self.shown.view.traffic.at(self.spot):
            self._try(partial(self.sandbox.put, piece, None))

    def _move(self, dx: int, dy: int) -> None:
        if isinstance(self.held, Animal):
            own = _perches(self.held)
            self.spot = next_of(own, self.spot, dx + dy) if self.spot in own else own[0]
            return
        places = places_on(self.shown.board, straight=self.track.straight)
        spaces = {place: at for place, at in places.items() if isinstance(place, int)}
        nearest = nearest_towards(spaces, self.spot, dx, dy)
        self.spot = self.spot if nearest is None else nearest

    def _next_piece(self) -> None:
        taken = sorted(s for piece in self._pieces() if (s := self._space_of(piece)) is not None)
        self.spot = next(iter([*(s for s in taken if s > self.spot), *taken]), self.spot)

    def _pick_card(self) -> None:
        def picked(card: Card) -> None:
            self._try(partial(self.sandbox.pick_card, card))

        self.page.app.push_screen(CardPicker(self.sandbox.position.card, picked))

    def _next_own_car(self) -> None:
        position = self.sandbox.position
        if racing := [car for car in CARS if car in position.traffic.cars]:
            self._try(partial(self.sandbox.pick_car, next_of(racing, position.own, 1)))

    def _next_power(self) -> None:
        power = next_of([None, *POWERS], self.sandbox.position.power, 1)
        self._try(partial(self.sandbox.pick_power, power))
        self.asker.remark = [strong(power.title(), "accent"), ": ", EFFECTS[power]] if power else []

    def _next_board(self) -> None:
        names = list(board_names(own=self.may_save))
        now = self.sandbox.position.board_name
        name = next_of(names, now, 1) if now in names else names[0]
        self._try(partial(self.sandbox.change_board, name))

    def _save(self) -> None:
        self.page.game_app.notice = saved_as(store_demo(self.sandbox.as_demo(), "sandbox"))

    # Playing

    def _play(self) -> None:
        try:
            self.stage(self.sandbox.play())
        except WildRideError as error:
            self.asker.remark = [Span(str(error), "warning")]
        else:
            self.held = None
            self.play_out()

    def run_ended(self) -> None:
        self.sandbox.settle()
        self._show_position()

    def _undo(self) -> None:
        self.sandbox.undo()
        if self.playing:
            self.catch_up()
        else:
            self.shown.log = []
            self._show_position()

    # Keys and the mouse

    def _settings(self) -> list[tuple[Key, Words]]:
        position = self.sandbox.position
        name, power = self.shown.board.track.name, position.power or "none"
        squeeze = "on" if position.traffic.squeeze else "off"
        return [
            (rare_job("card", self._pick_card), ["pick another"]),
            (rare_job("you own", self._next_own_car), [car_name(position.own)]),
            (rare_job("power", self._next_power), [power.title()]),
            (rare_job("squeeze", partial(self._try, self.sandbox.switch_squeeze)), [squeeze]),
            (rare_job("board", self._next_board), [name]),
        ]

    def keys(self) -> list[Key]:
        undo = Key(Letter.UNDO, "undo" if self.sandbox.can_undo else "", self._undo)
        if self.playing:
            stop = self.page.back_key()._replace(action=self._stop_playing)
            spare = [key._replace(spare=True) for key in self.page.usual_keys()]
            return [*(self.asker.keys() or [self.skip_key()]), undo, stop, *spare]
        here = self.held or self.shown.view.traffic.at(self.spot)
        verb = "put down" if self.held else "pick up" if here else ""
        keys = [
            *(key._replace(spare=True) for key in arrow_keys("point", self._move, "←↑↓→")),
            Key("enter space", verb, self._pick_up_or_put_down),
            Key(Letter.DRIVE, "" if self.held else "drive the card", self._play, care=Care.ONCE),
            Key(f"{Letter.REMOVE} delete", "take off" if self.held else "", self._take_off),
            Key("tab", "", self._next_piece),
            *(key for key, _ in self._settings()),
            *(self._perch_keys() or [key for key, _ in self._tray()]),
            undo,
        ]
        if self.may_save:
            keys.append(rare_job("save", self._save))
        back = self.page.back_key()
        if self.held:
            back = back._replace(action=partial(self._hold, None))
        return [*keys, back, *self.page.usual_keys()]

    def _perch_keys(self) -> list[Key]:
        """While an animal is held, the digits are those on its spaces."""
        spaces = _perches(self.held)[:9] if isinstance(self.held, Animal) else []
        return [
            Key(str(n), "", partial(self.clicked, SpaceSpot(space)))
            for n, space in enumerate(spaces, 1)
        ]

    def _stop_playing(self) -> None:
        self.sandbox.run = None
        self._show_position()

    def hovering(self, target: Target | None) -> None:
        if self.playing:
            super().hovering(target)
        elif isinstance(target, SpaceSpot):
            self.spot = target.space

    def clicked(self, target: Target | None) -> None:
        self.asker.remark = []
        if self.playing:
            super().clicked(target)
        elif isinstance(target, CardSpot):
            self._pick_card()
        elif isinstance(target, AnimalSpot):
            self._hold(target.animal)
        elif isinstance(target, SpaceSpot):
            self.spot = target.space
            self._pick_up_or_put_down()

    # Drawing

    def title(self) -> Words:
        return [strong("Sandbox")]

    def scene(self) -> Scene:
        if self.playing:
            return super().scene()
        if isinstance(self.held, Animal):
            stops = {space: str(n) for n, space in enumerate(_perches(self.held), 1)}
            return Scene(stops=stops, cursor=self.spot)
        return Scene(
            cursor=self.spot, trails=(Trail(self.held, (self.spot,)),) if self.held else ()
        )

    def explanation(self, thing: Target | None) -> Words:
        return [] if self.held else super().explanation(thing)

    def prompt(self) -> Words:
        if self.playing or self.asker.remark:
            return super().prompt() or (self.shown.log[-1] if self.shown.log else [])
        where = "the finish" if self.spot == FINISH else self.shown.board.track.names[self.spot]
        if self.held:
            return [strong(f"Put {name_of(self.held)} on ", "accent"), f"{where}?"]
        if isinstance(self.shown.view.traffic.at(self.spot), Car):
            return [strong(where), ": ", *explain(self.spot, self.shown.view, self.shown.names)]
        return explain(self.spot, self.shown.view, self.shown.names)

    def _tray(self) -> list[tuple[Key, Span]]:
        """Each piece, with the digit that picks it up."""
        return [
            (Key(str(digit), "", partial(self._hold, piece)), _badge(piece))
            for digit, piece in enumerate(self._pieces()[:MOST_IN_TRAY], 1)
        ]

    def draw_hand_area(self, canvas: Canvas, areas: Areas) -> Box:
        hand_area, tray = areas.hand_area, areas.caption
        assert tray
        hand = HandShown([self.sandbox.position.card], numbered=False)
        x = self.draw_cards(canvas, hand_area._replace(width=CARD_WIDTH), hand)
        if not self.playing:
            room = Box(x, hand_area.y, hand_area.x + hand_area.width - x, hand_area.height)
            drive = Key(Letter.DRIVE, "drive", self._play), ["the card"]
            x = draw_settings(canvas, room, [*self._settings(), drive])
        if tray.y == hand_area.y:
            tray = tray._replace(x=max(x, tray.x), width=tray.x + tray.width - max(x, tray.x))
        spare = tray if self.playing else draw_tray(canvas, tray, self._tray())
        if not (self.shown.log or self.playing):
            canvas.write_wrapped(spare, ADVICE, "dim")
        return spare

    def draw_news(self, canvas: Canvas, box: Box) -> None:
        """Here every move matters, so it is the log."""
        draw_log(canvas, box, self.shown.log)


def _perches(animal: Animal) -> list[int]:
    return [perch.space for perch in animal.perches]


def _badge(piece: Blocker) -> Span:
    if isinstance(piece, Car):
        return chip(piece)
    return Span(fit(piece.name, 9), "dark", animal_colour(piece.name))
