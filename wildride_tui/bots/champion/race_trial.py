"""A card, a stop, a wild or a bet, tried by playing on for a round."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from wildride_tui.bots.champion.outlook import Outlook, TurnEnd
from wildride_tui.bots.pro import Planner
from wildride_tui.rules.animals import move_animals
from wildride_tui.rules.bets import Bet
from wildride_tui.rules.cards import Car, without
from wildride_tui.rules.decisions import Choice, Drive, NameCar, PlaceBet, Play, PlayCard
from wildride_tui.rules.movement import Route
from wildride_tui.rules.turn import Turn
from wildride_tui.rules.view import View

TRIES = {PlayCard: 240, PlaceBet: 200, NameCar: 60, Drive: 60}
SHORTLIST = {PlayCard: 6, PlaceBet: 5, NameCar: 3, Drive: 4}
OUT_OF_REACH = 0.08
"""A choice this far behind the best at first look is not tried."""
FEWEST_TURNS = 3
MANY_ANIMALS = 30
"""Each animal slows a try, so a board with more than this gets fewer tries."""


class RaceTrial:
    def __init__(
        self,
        view: View,
        decision: PlayCard | NameCar | Drive | PlaceBet,
        rng: Random,
        rounds: int = 1,
    ) -> None:
        """Each try plays on for `rounds`: the rivals' cards, and then whole rounds."""
        self.view, self.decision = view, decision
        self.outlook = Outlook(view, decision.seat, rng)
        self.planner = Planner(view, decision.seat, self.outlook)
        self.turns = max(FEWEST_TURNS, rounds * len(view.hand_sizes) - 1)
        self.tries = TRIES[type(decision)] / max(1, len(view.traffic.track.animals) / MANY_ANIMALS)
        self._driven: dict[Choice, Turn] = {}
        self._plans: dict[Choice, tuple[float, TurnEnd]] = {}

    def shortlist(self) -> list[Choice]:
        decision, most = self.decision, SHORTLIST[type(self.decision)]
        if isinstance(decision, PlayCard):
            plays = self.planner.best_plays(decision, most)
            self._driven |= {turn.play: turn for _, turn in plays}
            choices: list[Choice] = [turn.play for _, turn in plays]
        elif self.view.turn:
            choices = [choice for _, choice in self.planner.steering(self.view.turn)[:most]]
        else:
            choices = list(decision.options)
        choices.sort(key=self.first_look, reverse=True)
        least, endings, shortlist = self.first_look(choices[0]) - OUT_OF_REACH, [], []
        for choice in choices[:most]:
            chance, ending = self._plan(choice)
            if chance >= least and ending not in endings:
                endings.append(ending)
                shortlist.append(choice)
        return shortlist

    def first_look(self, choice: Choice) -> float:
        return self._plan(choice)[0]

    def position(self, choice: Choice) -> TurnEnd:
        return self._plan(choice)[1]

    def try_out(self, choices: Sequence[Choice], rng: Random) -> list[float]:
        deal = self.outlook.guess(rng)
        return [self.outlook.try_out(self.position(choice), deal, self.turns) for choice in choices]

    def driven(self, choice: Choice) -> Turn:
        """The turn with this choice made, and the rest of its card driven with care."""
        if choice not in self._driven:
            if isinstance(choice, Play):
                turn = self.planner.begin(choice)
            else:
                assert self.view.turn and isinstance(choice, Car | Route)
                turn = self.view.turn.after(choice)
            self._driven[choice] = self.planner.drive(turn)
        return self._driven[choice]

    def ending(self, turn: Turn) -> TurnEnd:
        hand = self.view.hand if self.view.turn else without(self.view.hand, turn.play.card)
        return TurnEnd(move_animals(turn.before, turn.traffic)[0], hand)

    def _plan(self, choice: Choice) -> tuple[float, TurnEnd]:
        if choice not in self._plans:
            traffic, hand, decision = self.view.traffic, self.view.hand, self.decision
            if isinstance(decision, PlaceBet):
                assert isinstance(choice, Car)
                bet = Bet(decision.seat, decision.number, choice, traffic.position(choice))
                position = TurnEnd(traffic, hand, bet)
            else:
                position = self.ending(self.driven(choice))
            self._plans[choice] = self.outlook.worth(*position), position
        return self._plans[choice]
