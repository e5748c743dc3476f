"""Choosing a card, the car that a wild moves, and where a car stops."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from wildride_tui.art.hand import HandShown
from wildride_tui.art.scene import Ghost, Scene
from wildride_tui.art.targets import CardSpot
from wildride_tui.bots.default_driving import drive_by_default
from wildride_tui.rules.cards import Card
from wildride_tui.rules.decisions import (
    Choice,
    Drive,
    NameCar,
    Play,
    PlayCard,
)
from wildride_tui.rules.turn import Turn
from wildride_tui.ui.race.choosers.chooser import CarChooser, Chooser
from wildride_tui.ui.race.pointer import nearest_towards
from wildride_tui.words.narration import describe_move
from wildride_tui.words.text import (
    ORDINALS,
    Span,
    Words,
    car_name,
    dim,
    in_order,
    joined,
    small_chip,
    spans,
)


class CardChooser(Chooser):
    """Left and right go through the cards; up and down through the ways a power can play one."""

    topic = "driving"
    way = 0

    @cached_property
    def cards(self) -> list[Card]:
        return in_order(self.view.hand)

    def list_items(self) -> Sequence[Choice]:
        return self.cards

    def ways(self) -> list[Play]:
        assert isinstance(self.view.decision, PlayCard)
        return [play for play in self.view.decision.options if play.card == self.cards[self.cursor]]

    @property
    def choice(self) -> Play:
        return self.ways()[self.way]

    def highlight(self, choice: Choice) -> None:
        assert isinstance(choice, Play)
        super().highlight(choice.card)
        self.way = self.ways().index(choice)

    def go_to(self, cursor: int) -> None:
        if cursor != self.cursor:
            self.way = 0
        super().go_to(cursor)

    def move(self, dx: int, dy: int) -> None:
        if dy and len(self.ways()) > 1:
            self.way = (self.way + dy) % len(self.ways())
        else:
            super().move(dx, dy)

    def item_at(self, target: object) -> int | None:
        return target.number if isinstance(target, CardSpot) else None

    def turn(self) -> Turn:
        assert self.view.seat is not None
        return Turn.begin(self.view.seat, self.choice, self.view.teams, self.view.traffic)

    def prompt(self) -> Words:
        card, backwards, skipped = self.choice
        how = " backwards (Tricky)" if backwards else ""
        if skipped is not None:
            how = f" without {str(card.lines[skipped].car).title()} (Strategic)"
        moves, outcomes = drive_by_default(self.turn()).moves, []
        for move in moves:
            steps = f" {ORDINALS[move.place - 1]}" if move.place else f"+{len(move.route.path)}"
            outcomes.append(spans([small_chip(move.car), steps + "!" * bool(move.route.lost)]))
        key = dim("  ! = blocked" if any(move.route.lost for move in moves) and not how else "")
        question = f"play card {self.cursor + 1}{how}? "
        return self.asks([question], joined(outcomes, " ") or [dim("It moves no car.")], [key])

    @property
    def power(self) -> str:
        assert self.view.seat is not None
        return str(self.view.teams.powers[self.view.seat]).title()

    def hand(self) -> HandShown:
        return HandShown(self.cards, self.cursor, self.choice, numbered=True)

    def scene(self) -> Scene:
        return preview(self.turn())


class WildChooser(CarChooser):
    topic = "wilds"

    def turn(self) -> Turn:
        assert self.view.turn
        return self.view.turn.after(self.choice)

    def prompt(self) -> Words:
        assert isinstance(self.view.decision, NameCar)
        move = drive_by_default(self.turn()).moves[len(self.turn().moves)]
        question = f"which car gets the wild {self.view.decision.speed}? "
        return self.asks([question, car_name(move.car), " ", describe_move(move, self.board.track)])

    def scene(self) -> Scene:
        return preview(self.turn())._replace(cursor=super().scene().cursor)


class StopChooser(Chooser):
    topic = "driving"

    @property
    def drive(self) -> Drive:
        assert isinstance(self.view.decision, Drive)
        return self.view.decision

    def move(self, dx: int, dy: int) -> None:
        places = {
            n: self.board.road.centre(route.stop) for n, route in enumerate(self.drive.options)
        }
        nearest = nearest_towards(places, self.cursor, dx, dy)
        self.go_to(self.cursor + dx + dy if nearest is None else nearest)

    def item_at(self, target: object) -> int | None:
        return next((n for n, route in enumerate(self.drive.options) if route.stop == target), None)

    def turn(self) -> Turn:
        assert self.view.turn
        return self.view.turn

    def prompt(self) -> Words:
        move = self.turn().after(self.drive.options[self.cursor]).moves[-1]
        why = "" if self.turn().seat == self.view.seat else "being Cunning, "
        stop = Span(f" {self.cursor + 1} ", "dark", "focus", True)
        outcome = f" it {describe_move(move, self.board.track)}."
        return self.asks([f"{why}where does ", car_name(move.car), " stop? At ", stop, outcome])

    def scene(self) -> Scene:
        chosen = self.drive.options[self.cursor]
        stops = {route.stop: str(n) for n, route in enumerate(self.drive.options, 1)}
        return Scene(stops=stops, route=chosen.path, cursor=chosen.stop)


def preview(turn: Turn) -> Scene:
    """Where each car would stop, were the rest of the card driven the natural way."""
    moves = drive_by_default(turn).moves[len(turn.moves) :]
    return Scene(ghosts=tuple(Ghost(m.car, m.route.stop, bool(m.route.lost)) for m in moves))
