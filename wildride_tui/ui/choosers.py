"""For each kind of decision: what is asked, how its options show, and how the highlight moves."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from wildride_tui.art.hand import CardSpot, HandShown, in_order
from wildride_tui.art.narration import describe_move, refused, slashed
from wildride_tui.art.panels import RowSpot, short_name
from wildride_tui.art.scene import Ghost, Scene
from wildride_tui.art.text import (
    ORDINALS,
    Span,
    Words,
    car_name,
    chip,
    dim,
    joined,
    money,
    padded,
    small_chip,
    spans,
    strong,
)
from wildride_tui.bots.natural import drive_naturally
from wildride_tui.bots.rookie import Rookie
from wildride_tui.layout.board import Board
from wildride_tui.rules.auction import FORCED_BID, bid_amounts, bid_refusal
from wildride_tui.rules.bets import payouts
from wildride_tui.rules.cards import Car, Card
from wildride_tui.rules.decisions import (
    Bid,
    Choice,
    Drive,
    KeepPower,
    NameCar,
    PlaceBet,
    Play,
    PlayCard,
)
from wildride_tui.rules.refusals import Refusal
from wildride_tui.rules.ruleset import Betting
from wildride_tui.rules.turn import Turn
from wildride_tui.rules.view import View
from wildride_tui.ui.pointer import nearest_towards

NO_CARD = Card(())
VERBS: dict[type, str] = {
    Bid: "bid",
    KeepPower: "keep",
    PlayCard: "play",
    NameCar: "move it",
    Drive: "drive",
    PlaceBet: "bet",
}


class Chooser:
    """Holds a list of `items` and a cursor, which starts on the sensible one."""

    topic = "playing"
    """Its page of the help."""
    items: Sequence[Choice]

    def __init__(self, view: View, board: Board, names: Sequence[str]) -> None:
        assert view.decision
        self.view, self.board, self.names = view, board, names
        self.name = short_name(names[view.decision.seat], 14)
        self.items = self.list_items()
        self.cursor = 0
        self.typed = 0
        """The digit just pressed, which another may follow."""
        self.highlight(self.sensible())

    def sensible(self) -> Choice:
        assert self.view.decision
        return Rookie().choose(self.view, self.view.decision)

    @property
    def verb(self) -> str:
        """What Enter does."""
        return VERBS[type(self.view.decision)] if self.choice else "pass"

    def list_items(self) -> Sequence[Choice]:
        assert self.view.decision
        return self.view.decision.options

    @property
    def choice(self) -> Choice:
        return self.items[self.cursor]

    def refusal(self) -> Refusal | None:
        """Why the highlighted item cannot be taken."""
        return None

    def highlight(self, choice: Choice) -> None:
        self.go_to(self.items.index(choice))

    def go_to(self, cursor: int) -> None:
        self.cursor = cursor % len(self.items)

    def move(self, dx: int, dy: int) -> None:
        self.go_to(self.cursor + dx + dy)

    def digit(self, digit: int) -> None:
        """Two digits in a row make one number, if there is such an item. 0 alone is the tenth."""
        number = 10 * self.typed + digit
        if not 0 < number <= len(self.items):
            number = digit or 10
        self.typed = number if number < 10 else 0
        if number <= len(self.items):
            self.go_to(number - 1)

    def item_at(self, target: object) -> int | None:
        """Which item a place on the screen stands for."""
        return target.number if isinstance(target, RowSpot) and self.rows() else None

    def prompt(self) -> Words:
        raise NotImplementedError

    def hand(self) -> HandShown:
        return HandShown(in_order(self.view.hand))

    def rows(self) -> list[Words]:
        """The options as a list, if that is how they are shown."""
        return []

    def scene(self) -> Scene:
        return Scene()

    def turn(self) -> Turn | None:
        """The turn that the highlighted choice belongs to, for "why not?"."""
        return None

    def asks(self, *words: Words) -> Words:
        return [strong(f"{self.name}: ", "accent"), *(span for part in words for span in part)]


class BidChooser(Chooser):
    topic = "auction"

    @property
    def bid(self) -> Bid:
        assert isinstance(self.view.decision, Bid)
        return self.view.decision

    def list_items(self) -> Sequence[Choice]:
        return [*in_order(self.view.hand), *([None] if None in self.bid.options else [])]

    def sensible(self) -> Choice:
        """With the cars left kept for players who have none, a pass would only come round again."""
        choice, amounts = super().sensible(), bid_amounts(self.view.hand, self.bid.lot.car)
        if choice is None and self.view.auction.cars_are_scarce():
            return min(amounts, key=amounts.__getitem__, default=None)
        return choice

    def refusal(self) -> Refusal | None:
        card = self.choice
        return bid_refusal(self.bid, card if isinstance(card, Card) else None, self.view.hand)

    def move(self, dx: int, dy: int) -> None:
        super().move(dx, dy)
        while self.refusal():
            super().move(dx, dy)

    def item_at(self, target: object) -> int | None:
        return target.number if isinstance(target, CardSpot) else None

    def prompt(self) -> Words:
        car = car_name(self.bid.lot.car)
        if refusal := self.refusal():
            return refused(refusal)
        if isinstance(card := self.choice, Card):
            amount = bid_amounts(self.view.hand, self.bid.lot.car)[card]
            return self.asks(
                [
                    "bid ",
                    strong(money(amount)),
                    " for ",
                    car,
                    "? That is its speed on this card, which you keep.",
                ]
            )
        if self.bid.forced:
            return self.asks(
                [f"with no card for it, you must bid {money(FORCED_BID)} for ", car, "."]
            )
        return self.asks(["pass on ", car, "? Everyone gets at least one car in the end."])

    def hand(self) -> HandShown:
        cards = [item if isinstance(item, Card) else NO_CARD for item in self.items]
        amounts = bid_amounts(self.view.hand, self.bid.lot.car)
        unusable = [n for n, item in enumerate(self.items) if item not in self.bid.options]
        captions = {n: f"${amounts[card]}" for n, card in enumerate(cards) if card in amounts}
        return HandShown(cards, self.cursor, None, True, unusable, captions)

    def scene(self) -> Scene:
        return Scene(cursor=self.view.traffic.cars[self.bid.lot.car])


class PowerChooser(Chooser):
    topic = "powers"

    def prompt(self) -> Words:
        assert isinstance(self.view.decision, KeepPower)
        return self.asks(
            [f"keep {self.view.decision.options[self.cursor].title()}? The others are lost."]
        )

    def rows(self) -> list[Words]:
        return [[f"{n} ", strong(str(power).title())] for n, power in enumerate(self.items, 1)]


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
        moves, outcomes = drive_naturally(self.turn()).moves, []
        for move in moves:
            steps = ORDINALS[move.place - 1] if move.place else f"+{len(move.route.path)}"
            outcomes.append(spans([small_chip(move.car), steps + "!" * bool(move.route.lost)]))
        key = dim("  ! is blocked" if any(move.route.lost for move in moves) and not how else "")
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


class CarChooser(Chooser):
    """A list of cars in their running order."""

    def list_items(self) -> Sequence[Car]:
        options = super().list_items()
        return [car for car in self.view.traffic.running_order() if car in options]

    @property
    def choice(self) -> Car:
        return self.list_items()[self.cursor]

    def item_at(self, target: object) -> int | None:
        car = self.view.traffic.at(target) if isinstance(target, int) else None
        return (
            self.items.index(car)
            if isinstance(car, Car) and car in self.items
            else super().item_at(target)
        )

    def rows(self) -> list[Words]:
        return [
            [f"{n} ", chip(car), " ", *self.about(car)]
            for n, car in enumerate(self.list_items(), 1)
        ]

    def about(self, car: Car) -> Words:
        owner = self.view.teams.owners.get(car)
        name = "-" if owner is None else "yours" if owner == self.view.seat else self.names[owner]
        return [
            dim(f"{ORDINALS[self.view.traffic.position(car) - 1]} "),
            padded(short_name(name, 7), 8),
        ]

    def scene(self) -> Scene:
        return Scene(cursor=self.view.traffic.cars.get(self.choice))


class WildChooser(CarChooser):
    topic = "wilds"

    def turn(self) -> Turn:
        assert self.view.turn
        return self.view.turn.after(self.choice)

    def prompt(self) -> Words:
        assert isinstance(self.view.decision, NameCar)
        move = drive_naturally(self.turn()).moves[len(self.turn().moves)]
        question = f"which car gets the wild {self.view.decision.speed}? "
        return self.asks([question, car_name(move.car), " ", describe_move(move, self.board.track)])

    def scene(self) -> Scene:
        return preview(self.turn())._replace(cursor=super().scene().cursor)


class BetChooser(CarChooser):
    topic = "betting"

    def pays(self, car: Car) -> tuple[int, ...]:
        assert isinstance(self.view.decision, PlaceBet)
        position = self.view.traffic.position(car)
        return payouts(self.view.decision.number, position, self.view.rules)

    def about(self, car: Car) -> Words:
        odds = self.view.rules.betting is Betting.ODDS
        return [*super().about(car), slashed(self.pays(car)) if odds else ""]

    def prompt(self) -> Words:
        paying = zip(self.pays(self.choice), ORDINALS, strict=False)
        pays = ", ".join(f"{money(amount)} for {place}" for amount, place in paying if amount)
        return self.asks(["a free, secret bet on ", car_name(self.choice), f"? {pays}."])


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
    moves = drive_naturally(turn).moves[len(turn.moves) :]
    return Scene(ghosts=tuple(Ghost(m.car, m.route.stop, bool(m.route.lost)) for m in moves))


def chooser_for(view: View, board: Board, names: Sequence[str]) -> Chooser:
    kinds: dict[type, type[Chooser]] = {
        Bid: BidChooser,
        KeepPower: PowerChooser,
        PlayCard: CardChooser,
        NameCar: WildChooser,
        Drive: StopChooser,
        PlaceBet: BetChooser,
    }
    return kinds[type(view.decision)](view, board, names)
