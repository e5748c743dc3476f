"""Choosing a bid, a limit, and the power to keep."""

from __future__ import annotations

from collections.abc import Sequence

from wildride_tui.art.hand import HandShown
from wildride_tui.art.scene import Scene
from wildride_tui.art.targets import CardSpot, Target
from wildride_tui.choosers.chooser import Chooser
from wildride_tui.phrases import counted
from wildride_tui.rules.auction import bid_amounts, bid_refusal
from wildride_tui.rules.cards import Card, Power
from wildride_tui.rules.decisions import Bid, Choice
from wildride_tui.rules.refusals import Refusal
from wildride_tui.words.prompts import bid_prompt, limit_prompt, power_prompt
from wildride_tui.words.text import Words, strong

NO_CARD = Card(())


class BidChooser(Chooser):
    topic, arrows = "auction", "←→"

    @property
    def bid(self) -> Bid:
        assert isinstance(self.view.decision, Bid)
        return self.view.decision

    def list_items(self) -> Sequence[Choice]:
        return [*self.cards, *([None] if None in self.bid.options else [])]

    def refusal(self) -> Refusal | None:
        card = self.choice
        return bid_refusal(self.bid, card if isinstance(card, Card) else None, self.view.hand)

    def move(self, dx: int, dy: int) -> None:
        super().move(dx, dy)
        while self.refusal():
            super().move(dx, dy)

    def item_at(self, target: Target | None) -> int | None:
        return target.number if isinstance(target, CardSpot) else None

    @property
    def verb(self) -> str:  # type: ignore[override]
        return "bid" if self.choice or self.bid.forced else "pass"

    def prompt(self) -> Words:
        card = self.choice if isinstance(self.choice, Card) else None
        return bid_prompt(self.view, self.bid, card)

    def hand(self) -> HandShown:
        cards = [item if isinstance(item, Card) else NO_CARD for item in self.items]
        amounts = bid_amounts(self.view.hand, self.bid.lot.car)
        unusable = [n for n, item in enumerate(self.items) if item not in self.bid.options]
        captions = {n: f"${amounts[card]}" for n, card in enumerate(cards) if card in amounts}
        return HandShown(cards, self.cursor, None, True, unusable, captions)

    def scene(self) -> Scene:
        return Scene(cursor=self.view.traffic.cars[self.bid.lot.car])


class LimitChooser(Chooser):
    topic, verb = "auction", "seal my bids"

    def prompt(self) -> Words:
        return limit_prompt(self.cursor + 1)

    def rows(self, width: int) -> list[Words]:
        return [[f"{counted(n, 'car')} at most"] for n in range(1, len(self.items) + 1)]


class PowerChooser(Chooser):
    topic, verb = "powers", "keep"

    def prompt(self) -> Words:
        assert isinstance(self.choice, Power)
        return power_prompt(self.choice)

    def rows(self, width: int) -> list[Words]:
        return [
            [self.key_for(n), strong(str(power).title())] for n, power in enumerate(self.items, 1)
        ]
