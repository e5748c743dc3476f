"""Who owns which car, at what price, and with which power. All of it is public."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wildride_tui.rules.cards import Car, Power
from wildride_tui.rules.deal import Lot
from wildride_tui.rules.frozen import Frozen


class Teams(NamedTuple):
    owners: Mapping[Car, int]
    prices: Mapping[Car, int]
    powers: tuple[Power | None, ...]
    """The power in force for each seat."""

    @classmethod
    def empty(cls, players: int) -> Teams:
        return cls(Frozen(), Frozen(), (None,) * players)

    @classmethod
    def dealt(cls, players: int, lots: Sequence[Lot]) -> Teams:
        """V1: cars go round the table evenly, and leftovers have no owner."""
        shared_out = lots[: len(lots) - len(lots) % players]
        owners = {lot.car: index % players for index, lot in enumerate(shared_out)}
        return cls(Frozen(owners), Frozen(), (None,) * players)

    def cars_of(self, seat: int) -> list[Car]:
        return [car for car, owner in self.owners.items() if owner == seat]

    def with_car(self, seat: int, car: Car, price: int) -> Teams:
        owners, prices = {**self.owners, car: seat}, {**self.prices, car: price}
        return Teams(Frozen(owners), Frozen(prices), self.powers)

    def with_power(self, seat: int, power: Power) -> Teams:
        return self._replace(powers=(*self.powers[:seat], power, *self.powers[seat + 1 :]))
