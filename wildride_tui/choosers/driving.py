"""Choosing a card, the car that a wild moves, and where a car stops."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from wildride_tui.art.hand import HandShown
from wildride_tui.art.scene import Scene, Trail
from wildride_tui.art.targets import CardSpot, SpaceSpot, Target
from wildride_tui.bots.advice import Advice
from wildride_tui.choosers.chooser import CarChooser, Chooser
from wildride_tui.rules.decisions import Choice, Drive, Play, PlayCard
from wildride_tui.rules.movement import Route
from wildride_tui.rules.turn import Turn
from wildride_tui.words.options import StopWorth, stop_row, stop_worth
from wildride_tui.words.prompts import card_prompt, stop_label, stop_prompt, wild_prompt
from wildride_tui.words.text import Words, strong, width_of


class CardChooser(Chooser):
    """Left and right go through the cards; up and down through the ways a power can play one."""

    topic, verb, arrows = "driving", "play", "←→"
    way = 0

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

    def item_at(self, target: Target | None) -> int | None:
        return target.number if isinstance(target, CardSpot) else None

    def turn(self) -> Turn:
        return self.advice.turn_after(self.choice)

    def prompt(self) -> Words:
        return card_prompt(self.advice, self.choice, self.name)

    @property
    def power(self) -> str:
        assert self.view.seat is not None
        return str(self.view.teams.powers[self.view.seat]).title()

    def hand(self) -> HandShown:
        return HandShown(self.cards, self.cursor, self.choice, numbered=True)

    def scene(self) -> Scene:
        return Scene(trails=_trails(self.advice, self.turn()))


class WildChooser(CarChooser):
    topic, verb = "wilds", "move it"

    def turn(self) -> Turn:
        return self.advice.turn_after(self.choice)

    def prompt(self) -> Words:
        return wild_prompt(self.advice, self.choice, self.name)

    def scene(self) -> Scene:
        return super().scene()._replace(trails=_trails(self.advice, self.turn()))


class StopChooser(Chooser):
    topic, verb = "driving", "drive"

    @property
    def drive(self) -> Drive:
        assert isinstance(self.view.decision, Drive)
        return self.view.decision

    @property
    def choice(self) -> Route:
        return self.drive.options[self.cursor]

    @cached_property
    def worths(self) -> list[StopWorth]:
        return [stop_worth(self.turn(), route) for route in self.drive.options]

    def item_at(self, target: Target | None) -> int | None:
        stops = [SpaceSpot(route.stop) for route in self.drive.options]
        return stops.index(target) if target in stops else super().item_at(target)

    def turn(self) -> Turn:
        assert self.view.turn
        return self.view.turn

    def prompt(self) -> Words:
        return stop_prompt(self.advice, self.choice, self.name, self.stake)

    def rows(self, width: int) -> list[Words]:
        def lines(brief: bool) -> list[Words]:
            return [
                [strong(stop_label(n)), " ", *stop_row(worth, brief=brief)]
                for n, worth in enumerate(self.worths, 1)
            ]

        return lines(max(map(width_of, lines(False))) > width)

    def scene(self) -> Scene:
        trails = _trails(self.advice, self.advice.turn_after(self.choice))
        return stops_scene(self.drive, self.choice)._replace(trails=trails)


def stops_scene(drive: Drive, chosen: Route | None) -> Scene:
    """All may see it: unlike the trails, it owes nothing to a hand or a bet."""
    scene = Scene(stops={route.stop: stop_label(n) for n, route in enumerate(drive.options, 1)})
    return scene._replace(route=chosen.path, cursor=chosen.stop) if chosen else scene


def _trails(advice: Advice, turn: Turn) -> tuple[Trail, ...]:
    """Where each car would go, were the rest of the card driven to plan."""
    moves = advice.drive(turn).moves[len(turn.moves) :]
    return tuple(Trail(move.car, move.route.path) for move in moves)
