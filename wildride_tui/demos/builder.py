"""From a scene as it is written to a game that stands at the scene's first moment."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from wildride_tui.demos.format import GONE, PASS, MoveEntry, PlayerEntry, SceneEntry
from wildride_tui.demos.library import standard_rules
from wildride_tui.files.boards.places import Places
from wildride_tui.files.names import caseless, check_distinct
from wildride_tui.files.reading.faults import Faults, Where
from wildride_tui.files.rule_sets import parse_card
from wildride_tui.layout.board import Board
from wildride_tui.phrases import counted, did_you_mean, quote, sentence
from wildride_tui.rules.bets import Bet
from wildride_tui.rules.cards import CARS, Car, Hand
from wildride_tui.rules.deal import Deal, Lot
from wildride_tui.rules.game import Game
from wildride_tui.rules.refusals import name_of
from wildride_tui.rules.teams import Teams
from wildride_tui.rules.track import FINISH
from wildride_tui.rules.traffic import Traffic
from wildride_tui.words.text import YOU

RIVAL = "Rival"


class DemoScene(NamedTuple):
    entry: SceneEntry
    board: Board
    names: tuple[str, ...]
    """The viewer's comes first."""
    start: Game
    spaces: Mapping[str, int]
    """For each place that the entry names, as it spells it."""

    def seat(self, name: str | None) -> int:
        return _seat(name, self.names)

    @property
    def marks(self) -> list[int]:
        return [self.spaces[place] for place in self.entry.mark]

    @property
    def worth_seeing(self) -> list[int]:
        """The spaces to keep in sight, in order: the outcome's cars, stars, goals, the rest."""
        expect, cars = self.entry.expect, self.start.traffic.cars
        named = [*expect.cars, *expect.cannot, *expect.order, *expect.position, *expect.stuck]
        first = [cars[car] for car in (*named, *expect.jumps, *expect.lost) if car in cars]
        fronts = self.board.track.fronts
        here = fronts[first[0]] if first else 0
        goals = [self.spaces[place] for place in expect.cars.values()]
        return [
            *first,
            *self.marks,
            *goals,
            *sorted(cars.values(), key=lambda s: abs(fronts[s] - here)),
        ]


def build_scene(entry: SceneEntry, board: Board) -> DemoScene:
    """Raises Faulty, with each fault placed within the scene."""
    return _Builder(entry, board).build()


def perch_index(number: int | str) -> int | None:
    return None if number == GONE else int(number) - 1


def _seat(name: str | None, names: Sequence[str]) -> int:
    return 0 if name is None else list(map(caseless, names)).index(caseless(name))


class _Builder:
    def __init__(self, entry: SceneEntry, board: Board) -> None:
        self.entry, self.board, self.track = entry, board, board.track
        self.faults = Faults()
        self.places = Places(board.road, self.faults)
        self.spaces: dict[str, int] = {}
        self.rules = standard_rules()._replace(betting=entry.betting, squeeze=entry.squeeze)
        self.moves = [*entry.before, *entry.moves]
        unfinished = [car for car in CARS if car not in entry.finished]
        self.racing = list(unfinished if entry.cars is None else entry.cars)
        self.players = entry.players or self._two_players()
        self.names = tuple(player.name for player in self.players)

    def build(self) -> DemoScene:
        self._look_up_names()
        self.faults.raise_any()
        traffic = self._traffic()
        start = self._auction(traffic) if self.entry.lots else self._race(traffic)
        return DemoScene(self.entry, self.board, self.names, start, self.spaces)

    def _two_players(self) -> tuple[PlayerEntry, ...]:
        cars = () if self.entry.lots else tuple(self.racing)
        return PlayerEntry(name=YOU, cars=cars[:1]), PlayerEntry(name=RIVAL, cars=cars[1:])

    def _look_up_names(self) -> None:
        """Every space, player and animal that the scene mentions must exist."""
        entry, expect = self.entry, self.entry.expect
        try:
            check_distinct(self.names)
        except ValueError as error:
            self.faults.add(("players",), str(error))
        for car, place in (entry.cars or {}).items():
            self._space(place, ("cars", car))
        for number, place in enumerate(entry.mark):
            self._space(place, ("mark", number))
        for key, moves in (("before", entry.before), ("moves", entry.moves)):
            for number, move in enumerate(moves):
                self._move(move, (key, number))
        for key, places in (("cars", expect.cars), ("cannot", expect.cannot)):
            for car, place in places.items():
                self._space(place, ("expect", key, car))
        self._known(expect.owners.values(), ("expect", "owners"))
        for key in ("powers", "bet_pays", "money"):
            self._known(getattr(expect, key), ("expect", key))
        for key in ("cars", "cannot", "order", "position", "stuck", "jumps", "lost"):
            for car in getattr(expect, key):
                if car not in (*self.racing, *entry.finished):
                    cause = f"{name_of(car)} is not in this scene."
                    self.faults.add(("expect", key, car), cause, "Give it a space under 'cars'.")
        pieces = [*self.racing, *(animal.name for animal in self.track.animals)]
        for car, name in expect.stuck.items():
            if name.lower() not in pieces:
                cause = f"No car or animal on the track is called {quote(name)}."
                self.faults.add(("expect", "stuck", car), cause, did_you_mean(name, pieces))
        self._animals(entry.animals, ("animals",))
        self._animals(expect.animals, ("expect", "animals"))

    def _move(self, move: MoveEntry, where: Where) -> None:
        self._known([move.by] if move.by else [], (*where, "by"))
        self._known(move.bids or (), (*where, "bids"))
        self._known(move.bets or (), (*where, "bets"))
        for car, places in move.stops.items():
            for place in places:
                self._space(place, (*where, "stops", car))

    def _space(self, place: str, where: Where) -> None:
        finish = caseless(place) == self.track.names[FINISH]
        if (space := FINISH if finish else self.places.space(place, where)) is not None:
            self.spaces[place] = space

    def _known(self, names: Iterable[str], where: Where) -> None:
        for name in names:
            if caseless(name) not in map(caseless, self.names):
                cause = f"No player is called {quote(name)}."
                self.faults.add((*where, name), cause, did_you_mean(name, self.names))

    def _animals(self, numbers: Mapping[str, int | str], where: Where) -> None:
        counts = {animal.name: len(animal.perches) for animal in self.track.animals}
        for name, number in numbers.items():
            if name.lower() not in counts:
                fix = did_you_mean(name, counts) if counts else "Name a board with animals."
                self.faults.add((*where, name), f"This board has no {quote(name)}.", fix)
            elif (perch_index(number) or 0) >= (count := counts[name.lower()]):
                cause = f"The {name.lower()} has {counted(count, 'space')}."
                self.faults.add((*where, name), cause, f"Use 1 to {count}, or '{GONE}'.")

    def _traffic(self) -> Traffic:
        entry, track = self.entry, self.track
        numbers = {name.lower(): number for name, number in entry.animals.items()}
        perches = [perch_index(numbers.get(animal.name, 1)) for animal in track.animals]
        cars = dict(zip(self.racing, track.grid, strict=False))
        cars |= {car: self.spaces[place] for car, place in (entry.cars or {}).items()}
        placed: dict[Car, int] = {}
        for car, space in cars.items():
            if space == FINISH or car in entry.finished:
                fix = "List it under either 'cars' or 'finished'."
                self.faults.add(("cars", car), f"{name_of(car)} has left the track.", fix)
            elif there := Traffic.arrange(track, placed, perches).at(space):
                cause = sentence(f"{name_of(there)} is on {quote(track.names[space])} already.")
                self.faults.add(("cars", car), cause, "Move one of them.")
            else:
                placed[car] = space
        if len(set(entry.finished)) < len(entry.finished):
            self.faults.add(("finished",), "A car is listed twice.", "Keep one.")
        return Traffic.arrange(track, placed, perches, entry.finished, entry.squeeze)

    def _hand(self, seat: int) -> Hand:
        """By default, the cards that the player uses. One who uses none is given a card."""
        written = self.players[seat].hand
        if written is not None:
            return tuple(map(parse_card, written))
        plays = [m.play for m in self.moves if m.play and _seat(m.by, self.names) == seat]
        bids = [
            card
            for move in self.moves
            for name, card in (move.bids or {}).items()
            if card not in (PASS, *plays) and _seat(name, self.names) == seat
        ]
        hand = tuple(map(parse_card, [*plays, *dict.fromkeys(bids)]))
        return hand or self.rules.deck[: bool(seat)]

    def _hands(self) -> tuple[Hand, ...]:
        return tuple(map(self._hand, range(len(self.players))))

    def _auction(self, traffic: Traffic) -> Game:
        entry = self.entry
        lots = [Lot(lot.car, lot.power) for lot in entry.lots]
        offered = [lot.car for lot in lots]
        if len(set(offered)) < len(offered):
            self.faults.add(("lots",), "A car is listed twice.", "Keep one.")
        if set(traffic.cars.values()) != set(self.track.grid):
            fix = "Cut 'cars' and 'finished', or put all six on the grid."
            self.faults.add(("cars",), "An auction is held before the race.", fix)
        for seat, player in enumerate(self.players):
            if player.cars or player.power or player.paid or player.bets:
                cause = "At an auction a player starts with only a name and a hand."
                self.faults.add(("players", seat), cause, "Sell cars to them under 'before'.")
        self.faults.raise_any()
        lots += [Lot(car, None) for car in CARS if car not in offered]
        grid = sorted(CARS, key=lambda car: self.track.grid.index(traffic.cars[car]))
        hands = self._hands()
        return Game(self.track, self.rules, Deal(tuple(grid), hands, ((),) * len(hands), (*lots,)))

    def _race(self, traffic: Traffic) -> Game:
        teams, bets = Teams.empty(len(self.players)), []
        lines = len(self.track.bet_lines)
        for seat, player in enumerate(self.players):
            for number, car in enumerate(player.cars):
                if car in teams.owners:
                    cause = f"{name_of(car)} has an owner already."
                    self.faults.add(("players", seat, "cars"), cause, "Keep one.")
                teams = teams.with_car(seat, car, 0 if number else player.paid)
            if player.power:
                teams = teams.with_power(seat, player.power)
            if len(player.bets) > lines:
                cause = f"This board has {counted(lines, 'betting line')}."
                self.faults.add(("players", seat, "bets"), cause, "Cut the bets after that.")
            bets += [Bet(seat, n, car, traffic.position(car)) for n, car in enumerate(player.bets)]
        self.faults.raise_any()
        # A scene that is not about bets is not held up for them.
        bets_taken = None if any(move.bets is not None for move in self.moves) else lines
        first = _seat(self.moves[0].by if self.moves else None, self.names)
        return Game.mid_race(
            self.rules, traffic, teams, self._hands(), first, bets=bets, bets_taken=bets_taken
        )
