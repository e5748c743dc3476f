"""One game from the first bid to the score sheet: decisions in, events out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from operator import attrgetter
from random import Random
from typing import Any

from wildride_tui.rules.animals import move_animals
from wildride_tui.rules.auction import Auction, Sealed, bid_refusal
from wildride_tui.rules.bets import Bet, bet_is_due
from wildride_tui.rules.cards import CARS, Car, Card, Hand, Power, speed_8, without
from wildride_tui.rules.deal import Deal, Lot, draw_up, shuffle_and_deal
from wildride_tui.rules.decisions import (
    Bid,
    Choice,
    Decision,
    Drive,
    KeepPower,
    LimitCars,
    NameCar,
    PlaceBet,
    Play,
    PlayCard,
)
from wildride_tui.rules.errors import NoSuchSeat
from wildride_tui.rules.events import (
    BetsOpened,
    BetsPlaced,
    CardPlayed,
    CardsDrawn,
    Event,
    PowerKept,
    RaceEnded,
)
from wildride_tui.rules.movement import Route
from wildride_tui.rules.powers import play_refusal, plays_in
from wildride_tui.rules.refusals import IllegalAnswer, NotAllowed, Refusal
from wildride_tui.rules.ruleset import Bidding, RuleSet, checked, named
from wildride_tui.rules.scoring import Result, score_race
from wildride_tui.rules.teams import Teams
from wildride_tui.rules.track import Track
from wildride_tui.rules.traffic import Traffic
from wildride_tui.rules.turn import Turn
from wildride_tui.rules.view import View
from wildride_tui.rules.why_not import stop_refusal

_seat_of = attrgetter("seat")


class Game:
    """`pending` holds the decisions owed, `answer` takes one, and `view` shows a seat its part.

    Every attribute holds a value that is replaced, never changed, so `copy` is cheap.
    """

    def __init__(
        self, track: Track, rules: RuleSet, deal: Deal, bidding: Bidding = Bidding.LOT_BY_LOT
    ) -> None:
        cars = dict(zip(deal.grid, track.grid, strict=True))
        self._set_out(rules, Traffic.arrange(track, cars, squeeze=rules.squeeze), deal)
        if rules.quick:
            self.teams = Teams.dealt(self.players, deal.lots)
            for car, seat in self.teams.owners.items():
                self._give_speed_8(seat, car)
            self._start_race()
            return
        if named(Bidding, bidding) is Bidding.ONE_PASS:
            self.auction = Auction(self.players, lots=deal.lots)
        self._offer_lot()

    def _set_out(self, rules: RuleSet, traffic: Traffic, deal: Deal) -> None:
        self.rules = checked(rules)
        self.deal = deal
        self.players = len(deal.hands)
        self.traffic = traffic
        self.hands = deal.hands
        self.piles = deal.piles
        self.teams = Teams.empty(self.players)
        self.auction = Auction(self.players)
        self.lot: Lot | None = None
        self.to_play: int | None = None
        self.turn: Turn | None = None
        self.played: tuple[CardPlayed, ...] = ()
        self.bets: tuple[Bet, ...] = ()
        self.bets_taken = 0
        self.traffic_at_bets: tuple[Traffic, ...] = ()
        self.sealed: Mapping[int, Sealed] = {}
        self.pending: tuple[Decision, ...] = ()
        self.result: Result | None = None

    @classmethod
    def new(
        cls,
        track: Track,
        rules: RuleSet,
        players: int,
        rng: Random,
        bidding: Bidding = Bidding.LOT_BY_LOT,
    ) -> Game:
        return cls(track, rules, shuffle_and_deal(rules, players, rng), bidding)

    @classmethod
    def mid_race(
        cls,
        rules: RuleSet,
        traffic: Traffic,
        teams: Teams,
        hands: Sequence[Hand],
        to_play: int = 0,
        *,
        piles: Sequence[Hand] | None = None,
        bets: Sequence[Bet] = (),
        bets_taken: int | None = None,
    ) -> Game:
        """A race at the start of a turn. Lines already crossed count as bet on, unless told."""
        game = cls.__new__(cls)
        deal = Deal(tuple(traffic.cars), tuple(hands), tuple(piles or [()] * len(hands)), ())
        game._set_out(rules, traffic, deal)
        game.teams, game.bets = teams, tuple(bets)
        game.bets_taken = bets_taken or 0
        while bets_taken is None and bet_is_due(game.bets_taken, rules, traffic):
            game.bets_taken += 1
        game.traffic_at_bets = (traffic,) * game.bets_taken
        game.to_play = (to_play - 1) % game.players
        game._between_turns([])
        return game

    def copy(self) -> Game:
        twin = Game.__new__(Game)
        twin.__dict__.update(self.__dict__)
        return twin

    def decision(self, seat: int | None) -> Decision | None:
        for decision in self.pending:
            if decision.seat == seat:
                return decision
        return None

    def view(self, seat: int | None) -> View:
        """What a seat may know; for None, what a spectator may."""
        if seat is not None and not 0 <= seat < self.players:
            raise NoSuchSeat(f"The seats are 0 to {self.players - 1}, not {seat}.")
        pending, decision = self.pending, self.decision(seat)
        fields = (
            seat,
            () if seat is None else self.hands[seat],
            self.bets and tuple([bet for bet in self.bets if bet.seat == seat]),
            decision,
            self.rules,
            self.traffic,
            self.teams,
            self.auction,
            decision.lot if type(decision) is Bid else self.lot,  # V5: each is at their own lot.
            self.to_play,
            self.turn,
            self.played,
            tuple(map(len, self.hands)),
            tuple(map(len, self.piles)),
            self.bets_taken,
            self.traffic_at_bets,
            bool(pending) and type(pending[0]) is PlaceBet,
            (pending[0].seat,) if len(pending) == 1 else tuple(map(_seat_of, pending)),
            self.result,
        )
        return tuple.__new__(View, fields)  # As View(*fields), without its costly keywords.

    def sealed_by(self, seat: int | None) -> Sealed:
        """A seat's own bids that are yet to be shown. They are as secret as its hand."""
        return Sealed() if seat is None else self.sealed.get(seat, Sealed())

    def refusal(self, seat: int, choice: Choice) -> Refusal | None:
        """Why this seat may not give this answer now, or None if it may."""
        decision = self.decision(seat)
        if decision is None:
            if self.result:
                return NotAllowed("E1", "The race is over.")
            return NotAllowed("R1", "It is not this player's turn to answer.")
        if choice in decision.options:
            return None
        refusal = None
        match decision, choice:
            case Bid() as bid, (Card() | None) as card:
                refusal = bid_refusal(bid, card, self.hands[seat])
            case LimitCars(), _:
                refusal = NotAllowed("V5", f"A limit is 1 to {len(CARS)} cars.")
            case KeepPower(), Power() as power:
                refusal = NotAllowed("A7", f"You did not win {power.title()}.")
            case PlayCard(), Play() as play:
                refusal = play_refusal(play, self.hands[seat], self.teams.powers[seat])
            case NameCar(), Car() as car if self.turn:
                refusal = self.turn.wild_refusal(car)
            case Drive() as drive, Route(stop) if stop in self.traffic.track.ids.values():
                refusal = stop_refusal(drive, stop, self.traffic)
        return refusal or NotAllowed("R2", "That is not one of this decision's options.")

    def answer(self, seat: int, choice: Choice) -> list[Event]:
        """Take a seat's answer. One that the rules refuse raises IllegalAnswer."""
        decision = self.decision(seat)
        options: tuple[Any, ...] = decision.options if decision else ()
        try:
            # The game's own option, in case the caller's is only equal to it ("red" for Car.RED).
            option = options[options.index(choice)]
        except ValueError:
            refusal = self.refusal(seat, choice)
            assert refusal
            asked = type(decision).__name__ if decision else "no decision"
            given = str(choice) if isinstance(choice, Card) else repr(choice)
            raise IllegalAnswer(
                refusal, f"Seat {seat} answered {asked} with {given[:200]}."
            ) from None
        events: list[Event] = []
        if self.turn:
            self._drive(self.turn.after(option), events)
        elif isinstance(decision, PlayCard):
            self._play(seat, option, events)
        else:
            self.pending = tuple([other for other in self.pending if other is not decision])
            if isinstance(decision, Bid):
                self._seal(seat, Sealed((*self.sealed_by(seat).bids, option)), events)
            elif isinstance(decision, LimitCars):
                self._seal(seat, self.sealed_by(seat)._replace(limit=option), events)
            elif isinstance(decision, KeepPower):
                self._keep(seat, option, events)
            else:
                self._bet(seat, option, events)
        return events

    def can_play(self, seat: int) -> bool:
        """R8: a player needs a card, and a car still racing."""
        for car, owner in self.teams.owners.items():
            if owner == seat and car in self.traffic.cars:
                return bool(self.hands[seat])
        return False

    def _offer_lot(self) -> None:
        self.lot = self.auction.next_lot(self.deal.lots)
        if self.lot:
            self.pending = self.auction.calls_for_bids(self.lot, self.hands)
            return
        choices = []
        for seat in range(self.players):  # A7
            powers = self.auction.powers_won(seat)
            if len(powers) > 1:
                choices.append(KeepPower(seat, powers))
            elif powers:
                self.teams = self.teams.with_power(seat, powers[0])
        self.pending = tuple(choices)
        if not choices:
            self._start_race()

    def _seal(self, seat: int, sealed: Sealed, events: list[Event]) -> None:
        self.sealed = {**self.sealed, seat: sealed}
        one_pass = self.auction.in_one_pass
        if one_pass and (more := self.auction.next_to_seal(seat, sealed, self.hands[seat])):
            self.pending = tuple(sorted((*self.pending, more), key=_seat_of))
        if self.pending:
            return
        if one_pass:
            for lot in self.auction.lots:
                self._sell(lot, self.auction.bids_that_count(self.sealed), events)
        else:
            assert self.lot
            self._sell(self.lot, {who: own.bids[0] for who, own in self.sealed.items()}, events)
        self.sealed = {}
        self._offer_lot()

    def _sell(self, lot: Lot, bids: Mapping[int, Card | None], events: list[Event]) -> None:
        self.auction = self.auction.sell(lot, bids)
        offer = self.auction.offers[-1]
        events.append(offer)
        if offer.buyer is not None:
            self.teams = self.teams.with_car(offer.buyer, lot.car, offer.price)
            self._give_speed_8(offer.buyer, lot.car)

    def _give_speed_8(self, seat: int, car: Car) -> None:
        self.hands = _with(self.hands, seat, (*self.hands[seat], speed_8(car)))

    def _keep(self, seat: int, power: Power, events: list[Event]) -> None:
        self.teams = self.teams.with_power(seat, power)
        events.append(PowerKept(seat, power))
        if not self.pending:
            self._start_race()

    def _start_race(self) -> None:
        """R1: the owner of the foremost owned car starts."""
        owners = self.teams.owners
        self._next_turn(next(owners[car] for car in self.deal.grid if car in owners))

    def _next_turn(self, seat: int) -> None:
        while not self.can_play(seat):
            seat = (seat + 1) % self.players
        self.to_play = seat
        self.pending = (PlayCard(seat, plays_in(self.hands[seat], self.teams.powers[seat])),)

    def _play(self, seat: int, play: Play, events: list[Event]) -> None:
        self.hands = _with(self.hands, seat, without(self.hands[seat], play.card))
        self.played = (*self.played, CardPlayed(seat, play))
        events.append(self.played[-1])
        self._drive(Turn.begin(seat, play, self.teams, self.traffic), events)

    def _drive(self, turn: Turn, events: list[Event]) -> None:
        if self.turn and turn.moves is not self.turn.moves:
            events.append(turn.moves[-1])
        self.turn, self.traffic = turn, turn.traffic
        if turn.decision:
            self.pending = (turn.decision,)
        else:
            self._end_turn(turn, events)

    def _end_turn(self, turn: Turn, events: list[Event]) -> None:
        self.turn = None
        self.traffic, animal_moves = move_animals(turn.before, turn.traffic)
        events += animal_moves
        if pile := self.piles[turn.seat]:
            hand, rest = draw_up(self.hands[turn.seat], pile)
            self.hands = _with(self.hands, turn.seat, hand)
            self.piles = _with(self.piles, turn.seat, rest)
            if drawn := len(pile) - len(rest):
                events.append(CardsDrawn(turn.seat, drawn))
        self._between_turns(events)

    def _between_turns(self, events: list[Event]) -> None:
        assert self.to_play is not None
        seats = range(self.players)
        if not any(map(self.can_play, seats)):  # E1
            self.pending = ()
            self.result = score_race(self.traffic.places, self.teams, self.bets, self.rules)
            events.append(RaceEnded(self.result))
        elif bet_is_due(self.bets_taken, self.rules, self.traffic):
            self.pending = tuple(PlaceBet(seat, CARS, self.bets_taken) for seat in seats)
            events.append(BetsOpened(self.bets_taken))
        else:
            self._next_turn((self.to_play + 1) % self.players)

    def _bet(self, seat: int, car: Car, events: list[Event]) -> None:
        self.bets = (*self.bets, Bet(seat, self.bets_taken, car, self.traffic.position(car)))
        if not self.pending:
            events.append(BetsPlaced(self.bets_taken))
            self.bets_taken += 1
            self.traffic_at_bets += (self.traffic,)
            self._between_turns(events)


def _with(hands: tuple[Hand, ...], seat: int, hand: Hand) -> tuple[Hand, ...]:
    return (*hands[:seat], hand, *hands[seat + 1 :])
