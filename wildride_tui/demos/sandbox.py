"""The sandbox: a position to change at will and cards to play on it, with free undo."""

from __future__ import annotations

from typing import NamedTuple

from wildride_tui.demos.builder import DemoScene, build_scene
from wildride_tui.demos.format import DemoFile, SceneEntry
from wildride_tui.demos.library import demo_board
from wildride_tui.demos.scene_run import SceneRun
from wildride_tui.demos.writing import Written, written_animals, written_move, written_position
from wildride_tui.layout.board import Board
from wildride_tui.phrases import sentence
from wildride_tui.rules.cards import CARS, Car, Card, Power, speed_8
from wildride_tui.rules.decisions import Play
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.refusals import name_of
from wildride_tui.rules.track import FINISH, Animal
from wildride_tui.rules.traffic import Blocker, Traffic

SEATS = (0, 1)
SCENES_SAVED = 20
"""Of a long session, the last so many cards."""


class Arrangement(NamedTuple):
    board_name: str
    board: Board
    traffic: Traffic
    card: Card
    own: Car
    power: Power | None = None
    reached_by: SceneRun | None = None
    """The card that led here, if it was not set out by hand."""


class Sandbox:
    """A change that cannot be made raises WildRideError."""

    def __init__(self, board_name: str) -> None:
        self.history = [
            Arrangement(board_name, *_on_the_grid(board_name), speed_8(CARS[0]), CARS[0])
        ]
        self.run: SceneRun | None = None
        """The card being played."""

    @property
    def position(self) -> Arrangement:
        return self.history[-1]

    def _arrive(self, position: Arrangement, reached_by: SceneRun | None = None) -> None:
        cars = position.traffic.cars  # R8: a player needs a car still racing.
        own = position.own if position.own in cars else next(iter(cars), position.own)
        self.history.append(position._replace(own=own, reached_by=reached_by))

    def pick_card(self, card: Card) -> None:
        self._arrive(self.position._replace(card=card))

    def pick_car(self, own: Car) -> None:
        self._arrive(self.position._replace(own=own))

    def pick_power(self, power: Power | None) -> None:
        self._arrive(self.position._replace(power=power))

    def switch_squeeze(self) -> None:
        traffic = self.position.traffic
        self._set_out(traffic._replace(squeeze=not traffic.squeeze))

    def change_board(self, name: str) -> None:
        board, traffic = _on_the_grid(name)
        traffic = traffic._replace(squeeze=self.position.traffic.squeeze)
        self._arrive(self.position._replace(board_name=name, board=board, traffic=traffic))

    def _set_out(self, traffic: Traffic) -> None:
        self._arrive(self.position._replace(traffic=traffic))

    def put(self, piece: Blocker, space: int | None) -> None:
        """None takes a piece off the board. A car put on the finish takes the next place."""
        traffic = self.position.traffic
        if space is not None and (there := traffic.at(space)):
            if there == piece:
                return
            raise WildRideError(sentence(f"{name_of(there)} is there already."))
        if isinstance(piece, Animal):
            own = [perch.space for perch in piece.perches]
            if space not in (None, *own):
                raise WildRideError(
                    f"The {piece.name} stands only on its numbered spaces. (rule W5)"
                )
            perch = None if space is None else own.index(space)
            self._set_out(traffic.with_animal(piece, perch))
            return
        cars = {car: at for car, at in traffic.cars.items() if car is not piece}
        places = [car for car in traffic.places if car is not piece]
        if space == FINISH:
            places.append(piece)
        elif space is not None:
            cars[piece] = space
        track, perches, squeeze = traffic.track, traffic.perches, traffic.squeeze
        self._set_out(Traffic.arrange(track, cars, perches, places, squeeze))

    def scene(self) -> DemoScene:
        """The position, with its card about to be played."""
        position = self.position
        # The viewer gives every answer, so the script needs no more than the card.
        moves = {"moves": [{"play": str(position.card)}], "expect": {"order": [position.own]}}
        entry = _written(position) | (moves if position.traffic.cars else {})
        return build_scene(SceneEntry.model_validate(entry), position.board)

    def play(self) -> SceneRun:
        if not self.position.traffic.cars:
            raise WildRideError("No car is on the track. Put one there, or undo.")
        self.run = SceneRun(self.scene(), SEATS)
        return self.run

    def settle(self) -> None:
        """Make the outcome of a finished card the new position."""
        if self.run and not self.run.asked:
            self._arrive(self.position._replace(traffic=self.run.race.game.traffic), self.run)
            self.run = None

    @property
    def can_undo(self) -> bool:
        return bool(self.run or self.history[1:])

    def undo(self) -> None:
        """Take back a choice within a card; otherwise a whole card, or one edit."""
        if self.run and self.run.can_undo:
            self.run.undo()
        elif self.run:
            self.run = None
        elif self.history[1:]:
            self.history.pop()

    def as_demo(self) -> DemoFile:
        """A scene for each card played, ending with the position as it stands."""
        pairs = zip(self.history, self.history[1:], strict=False)
        scenes = [_played(start, run) for start, end in pairs if (run := end.reached_by)]
        position = self.position
        if not position.traffic.cars and not position.reached_by:
            scenes.append(_written(position))
        elif not position.reached_by:
            scenes.append(_played(position, SceneRun(self.scene())))
        content = {"format": 1, "title": "From the sandbox", "scenes": scenes[-SCENES_SAVED:]}
        return DemoFile.model_validate(content)


def _on_the_grid(board_name: str) -> tuple[Board, Traffic]:
    board = demo_board(board_name)
    return board, Traffic.arrange(board.track, dict(zip(CARS, board.track.grid, strict=True)))


def _written(position: Arrangement) -> Written:
    return {
        "title": "A position",
        "say": f"You own {name_of(position.own)}, and hold this card: {position.card}.",
        "board": position.board_name,
    } | written_position(position.traffic, position.own, position.power, [position.card])


def _played(position: Arrangement, run: SceneRun) -> Written:
    play, end = run.race.answers[0].choice, run.race.game.traffic
    assert isinstance(play, Play)
    cars = {car: end.track.names[end.cars.get(car, FINISH)] for car in position.traffic.cars}
    return _written(position) | {
        "moves": [written_move(play, run.car_moves(), end.track)],
        "expect": {"cars": cars, "animals": written_animals(end)},
    }
