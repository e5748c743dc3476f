"""The first highlight, and the one plan for steering that the preview and `d` follow."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from wildride_tui.bots.bidding import choose_bid
from wildride_tui.bots.default_driving import default_choice, drive_by_default
from wildride_tui.bots.rookie import FINISH_BONUS, RIVAL_WEIGHT, Rookie
from wildride_tui.rules.auction import bid_amounts
from wildride_tui.rules.cards import Car, Card
from wildride_tui.rules.decisions import Bid, Choice, Play, PlayCard
from wildride_tui.rules.movement import Route
from wildride_tui.rules.turn import Turn
from wildride_tui.rules.view import View

if TYPE_CHECKING:
    from wildride_tui.bots.pro import Planner


class Advice:
    """For the decision in a view. It steers by default, as the demos' scripts do."""

    def __init__(self, view: View) -> None:
        assert view.decision
        self.view, self.decision, self.seat = view, view.decision, view.decision.seat

    def steer(self, turn: Turn) -> Car | Route:
        return default_choice(turn)

    def drive(self, turn: Turn) -> Turn:
        """The turn with the rest of its card driven to plan."""
        while decision := turn.decision:
            turn = turn.after(self.steer(turn) if decision.options[1:] else decision.options[0])
        return turn

    def turn_after(self, choice: Play | Car | Route) -> Turn:
        if isinstance(choice, Play):
            return Turn.begin(self.seat, choice, self.view.teams, self.view.traffic)
        assert self.view.turn
        return self.view.turn.after(choice)

    def first_choice(self) -> Choice:
        """Sound, but it leaves the player room to do better."""
        view, decision = self.view, self.decision
        if view.turn:
            return self.steer(view.turn)
        if isinstance(decision, PlayCard):
            return self._fair_card(decision)
        if isinstance(decision, Bid):
            return self._fair_bid(decision)
        return Rookie().choose(view, decision)

    def _fair_bid(self, bid: Bid) -> Card | None:
        card = choose_bid(bid, self.view.hand, self.view)
        if card is None and self.view.auction.cars_are_scarce():
            # The cars left are kept for players who have none, so a pass would only come round.
            amounts = bid_amounts(self.view.hand, bid.lot.car)
            return min(amounts, key=amounts.__getitem__, default=None)
        return card

    def _fair_card(self, decision: PlayCard) -> Play:
        """The one that gains most ground, of those that waste none of the player's own speed."""
        plays = sorted(decision.options, key=self.ground_gained, reverse=True)
        thrifty = (play for play in plays if not self._wasted(play))
        return next(thrifty, None) or min(plays, key=self._wasted)

    def ground_gained(self, play: Play) -> float:
        distance = self.view.traffic.track.distance
        return sum(
            (distance[move.start] - distance[move.route.stop] + (FINISH_BONUS if move.place else 0))
            * (1 if self._owns(move.car) else -RIVAL_WEIGHT)
            for move in drive_by_default(self.turn_after(play)).moves
        )

    def _wasted(self, play: Play) -> int:
        """A wild that is lost on any car could have been kept for one's own."""
        moves, lines = self.drive(self.turn_after(play)).moves, play.card.lines
        alone = len(lines) == 1 and lines[0].car is None
        return sum(move.route.lost for move in moves if alone or self._owns(move.car))

    def _owns(self, car: Car) -> bool:
        return self.view.teams.owners.get(car) == self.seat


class ProAdvice(Advice):
    """Steers as the pro would. It plans from the card's start, so the plan holds to its end."""

    @cached_property
    def planner(self) -> Planner:
        from wildride_tui.bots.pro import Planner  # The auction can begin without it.

        return Planner(_before_the_card(self.view), self.seat)

    def steer(self, turn: Turn) -> Car | Route:
        return self.planner.steering(turn)[0][1]


Adviser = Callable[[View], Advice]


def discreet_advice(view: View) -> ProAdvice:
    """For a screen that rivals watch: a plan that favoured a backed car would give the bet away."""
    return ProAdvice(view if view.betting else view._replace(bets=()))


def _before_the_card(view: View) -> View:
    turn = view.turn
    if turn and turn.seat == view.seat:
        sizes = [size + (seat == turn.seat) for seat, size in enumerate(view.hand_sizes)]
        view = view._replace(
            hand=(*view.hand, turn.play.card),
            traffic=turn.before,
            turn=None,
            played=view.played[:-1],
            hand_sizes=tuple(sizes),
        )
    return view._replace(hand=tuple(sorted(view.hand, key=str)))
