"""Choosing a bid, and the power to keep."""

from __future__ import annotations

from collections.abc import Sequence

from wildride_tui.art.hand import HandShown
from wildride_tui.art.scene import Scene
from wildride_tui.art.targets import CardSpot
from wildride_tui.rules.auction import FORCED_BID, bid_amounts, bid_refusal
from wildride_tui.rules.cards import Card
from wildride_tui.rules.decisions import (
    Bid,
    Choice,
    KeepPower,
)
from wildride_tui.rules.refusals import Refusal
from wildride_tui.ui.race.choosers.chooser import Chooser
from wildride_tui.words.narration import refused
from wildride_tui.words.text import (
    Words,
    car_name,
    in_order,
    money,
    strong,
)

NO_CARD = Card(())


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
