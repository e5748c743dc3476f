"""A quick sketch of the rest of a race. The champion thinks with it.

Every seat plays by rule of thumb. Where cars may stop, where animals go and who wins are the
rules' own answers. The sketch leaves out Tricky, and the bets still to come, which mostly cancel.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

from wildride_tui.bots.pace import steps_to_go
from wildride_tui.bots.redeal import Guess
from wildride_tui.rules.animals import move_animals
from wildride_tui.rules.bets import Bet, payouts
from wildride_tui.rules.cards import CARS, Card, Hand
from wildride_tui.rules.deal import TWO_PLAYER_HAND
from wildride_tui.rules.movement import Bonus, routes
from wildride_tui.rules.powers import bonus_for, driver_of, ways_to_play, wilds_name_any_car
from wildride_tui.rules.scoring import Result, score_race
from wildride_tui.rules.track import FINISH, Track
from wildride_tui.rules.traffic import Traffic
from wildride_tui.rules.view import View

RIVAL_STAKE = -0.25
STAKE_PER_MILLION = 0.09
"""For each $1M more than the average rival that a seat has on a car to win."""
CARDS_TRIED = 3
THRIFT = 0.4
"""The share of a card's usual worth that is lost by not having it later."""
HOME_BONUS = 3
"""Steps that getting home is worth, over and above the steps it takes."""
CASES_KEPT = 400
"""How many moves are remembered for each space and speed."""

Stops = list[tuple[int, dict[int, tuple[int, int]]]]
"""By space: a mask of the spaces that matter, and by their traffic the worst and best stop."""


class Move(NamedTuple):
    """One car on one line. Cars are their numbers in CARS."""

    car: int
    speed: int
    bonus: Bonus | None
    friendly: bool
    stake: float
    stops: Stops
    exclusive: bool
    """Whether naming this car keeps the card's other wild from naming it."""


class Option(NamedTuple):
    """A card as one seat would play it. Each line lists the moves that it could be, best first."""

    worth: float
    lines: list[list[Move]]


@lru_cache(maxsize=64)
def _stops(track: Track, squeeze: bool, speed: int, bonus: Bonus | None) -> Stops:
    return [(mask, {}) for mask in track.watched_within(speed + bonus.steps if bonus else speed)]


class Playouts:
    """Plays on from positions that might follow a view."""

    def __init__(self, view: View) -> None:
        self.view, self.track = view, view.traffic.track
        self.to_go = (*steps_to_go(self.track)[:-1], -HOME_BONUS)
        self.players = len(view.hand_sizes)
        self.cars = [list(map(CARS.index, view.teams.cars_of(s))) for s in range(self.players)]
        self._options: dict[tuple[int, tuple[float, ...]], dict[Card, Option]] = {}

    def play(self, traffic: Traffic, guess: Guess) -> Result:
        """The result of the race, from the end of the view's turn."""
        at = [traffic.cars.get(car, FINISH) for car in CARS]
        taken, places, fronts = traffic.taken, list(traffic.places), self.track.fronts
        lines = [perch.line for _, perch in traffic.animals()]
        hands, piles = self._take_up(guess.hands, guess.piles, guess.bets)
        seat, passes = ((self.view.to_play or 0) + 1) % self.players, 0
        while passes < self.players:
            hand, passes = hands[seat], passes + 1
            if hand and max([at[car] for car in self.cars[seat]], default=FINISH) != FINISH:
                before, passes = at, 0
                at, taken, home = self._play_a_card(hand, at, taken, traffic)
                if piles[seat] and len(hand) < TWO_PLAYER_HAND:
                    hand.append(piles[seat].pop(0))
                    hand.sort(key=_worth, reverse=True)
                if home:
                    places += [CARS[car] for car in home]
                for was, now in zip(before, at, strict=True) if lines else ():
                    if was != now and [x for x in lines if fronts[was] <= x < fronts[now]]:
                        start, end = _traffic(before, 0, traffic), _traffic(at, taken, traffic)
                        traffic, _ = move_animals(start, end)
                        taken, lines = traffic.taken, [p.line for _, p in traffic.animals()]
                        break
            seat = (seat + 1) % self.players
        return score_race(tuple(places), self.view.teams, guess.bets, self.view.rules)

    def _play_a_card(
        self, hand: list[Option], before: list[int], occupied: int, traffic: Traffic
    ) -> tuple[list[int], int, list[int]]:
        """Try the best few cards that move a friend, and play the one that does most.

        Gives each car's space, the mask of taken spaces, and the cars that got home. Nearly all
        the champion's time is spent here, which is why it is one loop on plain integers.
        """
        to_go, most, tried = self.to_go, -inf, 0
        for index, (worth, lines) in enumerate(hand):
            at, taken, home, gain, named = before[:], occupied, [], -THRIFT * worth, -1
            live = False
            for moves in lines:
                for car, speed, bonus, friendly, stake, stops, exclusive in moves:
                    space = at[car]
                    if space == FINISH or (exclusive and car == named):
                        continue
                    mask, known = stops[space]
                    ends = known.get(taken & mask)
                    if ends is None:
                        if len(known) >= CASES_KEPT:
                            known.clear()
                        found = routes(CARS[car], speed, _traffic(at, taken, traffic), bonus)
                        ranked = sorted([route.stop for route in found], key=to_go.__getitem__)
                        ends = known[taken & mask] = ranked[-1], ranked[0]
                    at[car] = stop = ends[friendly]
                    gain += stake * (to_go[space] - to_go[stop])
                    taken ^= 1 << space
                    if stop == FINISH:
                        home.append(car)
                    else:
                        taken |= 1 << stop
                    if exclusive:
                        named = car
                    live = live or stake > 0
                    break
            if gain > most:
                most, best = gain, (index, at, taken, home)
            tried += live
            if tried == CARDS_TRIED:
                break
        del hand[best[0]]
        return best[1:]

    def _take_up(
        self, hands: Sequence[Hand], piles: Sequence[Hand], bets: Sequence[Bet]
    ) -> tuple[list[list[Option]], list[list[Option]]]:
        """Everyone's hand, best card first, and everyone's pile."""
        sorted_hands, stacks = [], []
        for seat, stakes in enumerate(self._stakes(bets)):
            known = self._options.setdefault((seat, stakes), {})
            options = [
                known.get(card) or known.setdefault(card, self._option(card, seat, stakes))
                for card in hands[seat] + piles[seat]
            ]
            held = max(TWO_PLAYER_HAND, len(hands[seat]))
            sorted_hands.append(sorted(options[:held], key=_worth, reverse=True))
            stacks.append(options[held:])
        return sorted_hands, stacks

    def _stakes(self, bets: Sequence[Bet]) -> list[tuple[float, ...]]:
        """For each seat, what a step by each car is worth. Rounded, so that few cases arise."""
        stakes = [
            [1 if car in own else RIVAL_STAKE for car in range(len(CARS))] for own in self.cars
        ]
        for bet in bets:
            car = CARS.index(bet.car)
            stake = STAKE_PER_MILLION * max(payouts(bet.number, bet.position, self.view.rules))
            for seat, own in enumerate(stakes):
                own[car] += stake if seat == bet.seat else -stake / (self.players - 1)
        return [tuple([round(2 * s - 0.01) / 2 or RIVAL_STAKE for s in own]) for own in stakes]

    def _option(self, card: Card, seat: int, stakes: Sequence[float]) -> Option:
        teams, traffic = self.view.teams, self.view.traffic
        any_car = wilds_name_any_car(seat, teams)
        lines = []
        for line, (colour, speed) in enumerate(card.lines):
            moves, exclusive = [], not colour and not any_car
            for number, car in enumerate(CARS):
                fits = car is colour if colour else any_car or not card.speed_of(car)
                if fits and car in traffic.cars:
                    bonus, stake = bonus_for(car, card, line, seat, teams), stakes[number]
                    friendly = stake > 0 or driver_of(car, seat, teams) != seat
                    stops = _stops(self.track, traffic.squeeze, speed, bonus)
                    moves.append(Move(number, speed, bonus, friendly, stake, stops, exclusive))
            # A wild goes to the leading friend, and failing that to the last of the rivals.
            moves.sort(key=lambda m: (-m.stake, m.stake * self.to_go[traffic.cars[CARS[m.car]]]))
            lines.append(moves)
        worths = [moves[0].stake * moves[0].speed if moves else 0 for moves in lines]
        skips = [p.skipped for p in ways_to_play(card, teams.powers[seat]) if p.skipped is not None]
        if skips and worths[skipped := min(skips, key=worths.__getitem__)] < 0:
            del lines[skipped], worths[skipped]
        return Option(sum(worths), lines)


def _worth(option: Option) -> float:
    return option.worth


def _traffic(at: Sequence[int], taken: int, like: Traffic) -> Traffic:
    cars = {car: space for car, space in zip(CARS, at, strict=True) if space != FINISH}
    return Traffic(like.track, cars, like.perches, (), like.squeeze, taken)
