"""A race played on by rule of thumb, on plain integers. The champion looks ahead with it.

Where a car may stop is the rules' own answer. The order of turns, wilds and animals are copied
here for speed, and tests/bots/test_playout.py holds the copy to the real game.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import inf
from operator import mul
from typing import NamedTuple

from wildride_tui.bots.champion.policy import Policy, Stakes
from wildride_tui.bots.pace import steps_to_go
from wildride_tui.rules.cards import CARS, Card, Power
from wildride_tui.rules.deal import TWO_PLAYER_HAND
from wildride_tui.rules.decisions import Play
from wildride_tui.rules.movement import Bonus, routes
from wildride_tui.rules.powers import bonus_for, driver_of, ways_to_play, wilds_name_any_car
from wildride_tui.rules.teams import Teams
from wildride_tui.rules.track import FINISH, Track
from wildride_tui.rules.traffic import Traffic

WILD = -1
"""In place of a car. Cars are their numbers in CARS."""
CARDS_TRIED = 12
CASES_KEPT = 200
"""How many moves are remembered for each space and speed."""

Stops = list[tuple[int, dict[int, tuple[int, int]]]]
"""By space: a mask of the spaces that matter, and by their traffic the worst and best stop."""


class Move(NamedTuple):
    speed: int
    bonus: Bonus | None
    stops: Stops
    owner_steers: bool


class Way(NamedTuple):
    """One way to play a card. Each line is its car, and the move for each car that it may name."""

    play: Play
    lines: list[tuple[int, dict[int, Move]]]
    skipped: tuple[int, int]
    """The car and speed of the line left out; the speed is 0 if none is."""


class HeldCard(NamedTuple):
    """A card in one seat's hand."""

    ways: list[Way]
    speeds: tuple[int, ...]
    """For each car. A wild counts for each of the seat's own cars that it may name."""


@lru_cache(maxsize=64)
def stops_at(track: Track, squeeze: bool, speed: int, bonus: Bonus | None = None) -> Stops:
    return [(mask, {}) for mask in track.watched_within(speed + bonus.steps if bonus else speed)]


class Field:
    """What stays the same through a race: the track, the teams, and what each card can do."""

    def __init__(self, track: Track, squeeze: bool, teams: Teams) -> None:
        self.track, self.squeeze, self.teams = track, squeeze, teams
        self.to_go = steps_to_go(track)
        self.seats = range(len(teams.powers))
        self.cars = [list(map(CARS.index, teams.cars_of(seat))) for seat in self.seats]
        self.owners = [teams.owners.get(car) for car in CARS]
        self._held: list[dict[Card, HeldCard]] = [{} for _ in self.seats]

    def take_up(self, seat: int, cards: Iterable[Card]) -> list[HeldCard]:
        held = self._held[seat]
        return [held.get(card) or held.setdefault(card, self._read(card, seat)) for card in cards]

    def _read(self, card: Card, seat: int) -> HeldCard:
        teams, lines, speeds = self.teams, [], [0] * len(CARS)
        any_car = wilds_name_any_car(seat, teams)
        for line, (colour, speed) in enumerate(card.lines):
            moves = {}
            for car in [colour] if colour else [c for c in CARS if any_car or not card.speed_of(c)]:
                number, bonus = CARS.index(car), bonus_for(car, card, line, seat, teams)
                own = number in self.cars[seat]
                stops = stops_at(self.track, self.squeeze, speed, bonus)
                owner_steers = own or driver_of(car, seat, teams) != seat
                moves[number] = Move(speed, bonus, stops, owner_steers)
                if colour or own:
                    speeds[number] = (
                        speeds[number] + speed if any_car else max(speeds[number], speed)
                    )
            lines.append((CARS.index(colour) if colour else WILD, moves))
        ways = []
        for play in ways_to_play(card, teams.powers[seat]):
            kept = [line for index, line in enumerate(lines) if index != play.skipped]
            skip = play.skipped
            skipped = (0, 0) if skip is None else (lines[skip][0], card.lines[skip].speed)
            ways.append(Way(play, kept[::-1] if play.reversed else kept, skipped))
        return HeldCard(ways, tuple(speeds))


class Playout:
    """One race, from the end of `last`'s turn. It copies the hands and piles that it is given."""

    def __init__(
        self,
        field: Field,
        traffic: Traffic,
        last: int,
        hands: Sequence[Sequence[HeldCard]],
        piles: Sequence[Sequence[HeldCard]],
    ) -> None:
        self.field, self.last = field, last
        self.at = [traffic.cars.get(car, FINISH) for car in CARS]
        self.taken, self.perches = traffic.taken, traffic.perches
        self.places = tuple(map(CARS.index, traffic.places))
        self.hands, self.piles = list(map(list, hands)), list(map(list, piles))
        self._draw(last)

    def playing(self) -> list[int]:
        """The seats that can still play (R8), in the order of their turns."""
        at, cars, seats = self.at, self.field.cars, self.field.seats
        return [
            seat
            for seat in (*seats[self.last + 1 :], *seats[: self.last + 1])
            if self.hands[seat] and [car for car in cars[seat] if at[car] != FINISH]
        ]

    def play_on(self, turns: int, policy: Policy, interests: Sequence[Stakes]) -> None:
        for _ in range(turns):
            if not (seats := self.playing()):
                break
            self.take_turn(seats[0], policy, interests[seats[0]])

    def take_turn(
        self, seat: int, policy: Policy, interests: Stakes
    ) -> tuple[Play, list[tuple[int, int]]]:
        """Play the card that does most. Gives the play, and each car moved with its stop.

        Most of the champion's time is spent here, which is why it is one loop.
        """
        to_go, before, power = self.field.to_go, self.at, self.field.teams.powers[seat]
        stakes, thrift = policy.stakes(interests, [to_go[space] for space in before])
        favourites = sorted(range(len(CARS)), key=stakes.__getitem__, reverse=True)
        any_car, most = wilds_name_any_car(seat, self.field.teams), -inf
        for index, (ways, speeds) in enumerate(self.hands[seat][:CARDS_TRIED]):
            if power is Power.STRATEGIC:
                ways = [min(ways, key=lambda way: stakes[way.skipped[0]] * way.skipped[1])]
            cost = thrift * sum(map(mul, stakes, speeds))
            for play, lines, _ in ways:
                at, taken, gain = before[:], self.taken, -cost
                moved: list[tuple[int, int]] = []
                named: tuple[int, ...] = ()
                for car, moves in lines:
                    if car == WILD:
                        for car in favourites:
                            if car in moves and at[car] != FINISH and car not in named:
                                break
                        else:
                            continue
                        if not any_car:
                            named += (car,)
                    if (space := at[car]) == FINISH:
                        continue
                    speed, bonus, stops, owner_steers = moves[car]
                    mask, known = stops[space]
                    ends = known.get(taken & mask) or self.ends(car, speed, bonus, at, taken)
                    stake = stakes[car]
                    at[car] = stop = ends[owner_steers or stake > 0]
                    moved.append((car, stop))
                    gain += stake * (to_go[space] - to_go[stop])
                    taken ^= 1 << space
                    if stop == FINISH:
                        gain += stake * policy.home
                    else:
                        taken |= 1 << stop
                if gain > most:
                    most, best = gain, (index, play, moved, at, taken)
        index, play, moved, self.at, self.taken = best
        del self.hands[seat][index]
        self.last = seat
        self.places += tuple([car for car, stop in moved if stop == FINISH])
        if self.perches:
            self._move_animals(before)
        self._draw(seat)
        return play, moved

    def ends(
        self, car: int, speed: int, bonus: Bonus | None, at: list[int], taken: int
    ) -> tuple[int, int]:
        """The worst and the best stop for a car, with the cars standing so."""
        field = self.field
        mask, known = stops_at(field.track, field.squeeze, speed, bonus)[at[car]]
        if (case := taken & mask) not in known:
            if len(known) >= CASES_KEPT:
                known.clear()
            found = routes(CARS[car], speed, self._traffic(at, taken), bonus)
            ranked = sorted([route.stop for route in found], key=field.to_go.__getitem__)
            known[case] = ranked[-1], ranked[0]
        return known[case]

    def traffic(self) -> Traffic:
        places = tuple([CARS[car] for car in self.places])
        return self._traffic(self.at, self.taken)._replace(places=places)

    def _traffic(self, at: list[int], taken: int) -> Traffic:
        cars = {car: space for car, space in zip(CARS, at, strict=True) if space != FINISH}
        return Traffic(self.field.track, cars, self.perches, (), self.field.squeeze, taken)

    def _draw(self, seat: int) -> None:
        hand, pile = self.hands[seat], self.piles[seat]
        while pile and len(hand) < TWO_PLAYER_HAND:
            hand.append(pile.pop(0))

    def _move_animals(self, before: list[int]) -> None:
        track, perches = self.field.track, list(self.perches)
        fronts = track.fronts
        spans = [(fronts[a], fronts[b]) for a, b in zip(before, self.at, strict=True) if a != b]
        for number, perch in enumerate(perches):
            if perch is None:
                continue
            stops = track.animals[number].perches
            space, line = stops[perch]
            if [start for start, end in spans if start <= line < end]:
                later = range(perch + 1, len(stops))
                to = next((i for i in later if not self.taken >> stops[i].space & 1), None)
                self.taken ^= 1 << space
                if to is not None:
                    self.taken |= 1 << stops[to].space
                perches[number] = to
        self.perches = tuple(perches)
