"""Who bought which car for how much, and the order that the cars are in."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from wildride_tui.rules.cards import CARS, Car
from wildride_tui.scoresheet.draft import Order
from wildride_tui.scoresheet.store import KeptSheet
from wildride_tui.ui.kit.form import FormPage, Row, next_of
from wildride_tui.ui.kit.keys import Key
from wildride_tui.ui.kit.text_field import TextField
from wildride_tui.words.keys import Letter
from wildride_tui.words.text import ORDINALS, Words, chip, dim, money, strong

USUAL_PRICES = range(1, 7)
"""The speeds on the printed cards."""


def car_row(car: Car, words: Words, about: str, take: Callable[[], object]) -> Row:
    return Row(car.title(), [chip(car), " ", *words], about, take)


class CarsPage(FormPage):
    heading = "The auction"

    def __init__(self, kept: KeptSheet) -> None:
        super().__init__()
        self.kept = kept

    def rows(self) -> list[Row]:
        draft = self.kept.draft
        carless = [draft.names[seat] for seat in draft.seats if not draft.cars_of(seat)]
        about = f"Still without a car: {', '.join(carless)}." if carless else ""
        return [*map(self._row, CARS), Row("Done", "", about, self.game_app.go_back)]

    def _row(self, car: Car) -> Row:
        draft = self.kept.draft
        seat, price = draft.sales.get(car, (None, 0))
        sale: Words = [dim("unsold")]
        if seat is not None and seat in draft.seats:
            sale = [strong(money(price)), f" {draft.names[seat]}"]
        about = "Pick each car as it is sold. Pick it again to correct it."
        return car_row(car, sale, about, lambda: self.app.push_screen(SalePage(self.kept, car)))


class SalePage(FormPage):
    """It asks for the buyer, and then for the price."""

    def __init__(self, kept: KeptSheet, car: Car) -> None:
        super().__init__()
        self.kept, self.car = kept, car
        self.heading = f"Who bought {car.title()}?"
        self.buyer: int | None = None
        self.other = TextField(longest=2, placeholder="in $M")
        seat, self.price = kept.draft.sales.get(car, (None, 1))
        if seat is not None and seat in kept.draft.seats:
            self.cursor = kept.draft.seats.index(seat)

    def rows(self) -> list[Row]:
        draft = self.kept.draft
        if self.buyer is None:
            people = [Row(draft.names[s], take=partial(self._ask_price, s)) for s in draft.seats]
            return [*people, Row("Nobody", about="It races with no owner.", take=self._unsell)]
        sell = partial(self._sell, self.buyer)
        return [
            *(Row(money(price), take=partial(sell, price)) for price in USUAL_PRICES),
            Row("Nothing", about="For a car that was dealt.", take=partial(sell, 0)),
            Row("Another sum", take=partial(self._sell_for_typed, self.buyer), field=self.other),
        ]

    def situation(self) -> object:
        return self.buyer

    def _ask_price(self, seat: int) -> None:
        self.buyer = seat
        self.heading = f"What did {self.kept.draft.names[seat]} pay for {self.car.title()}?"
        self.cursor = USUAL_PRICES.index(self.price) if self.price in USUAL_PRICES else 0

    def _sell_for_typed(self, seat: int) -> None:
        if self.other.text.strip().isdecimal():
            self._sell(seat, int(self.other.text))
        else:
            self.problem = "Type the price in digits, such as 8."

    def _sell(self, seat: int, price: int) -> None:
        self.kept.draft.sales[self.car] = (seat, price)
        self._close()

    def _unsell(self) -> None:
        self.kept.draft.sales.pop(self.car, None)
        self._close()

    def _close(self) -> None:
        self.kept.changed()
        self.game_app.go_back()


class OrderPage(FormPage):
    """The finish, or the running order at a betting line, where cars may be level."""

    def __init__(self, kept: KeptSheet, line: int | None = None) -> None:
        super().__init__()
        self.kept, self.is_finish = kept, line is None
        self.order: Order = kept.draft.finish if line is None else kept.draft.positions[line]
        self.heading = "The finish" if line is None else f"Positions at bet {line + 1}"

    def rows(self) -> list[Row]:
        about = "Cars left out earn nothing." if self.is_finish else ""
        return [*map(self._row, CARS), Row("Done", "", about, self.game_app.go_back)]

    def offered_keys(self) -> list[Key]:
        keys = super().offered_keys()
        if last := max(self.order, key=self.order.__getitem__, default=None):
            keys.append(Key(Letter.UNDO, "undo", partial(self._toggle, last), spare=True))
        return keys

    def _row(self, car: Car) -> Row:
        place = strong(ORDINALS[self.order[car] - 1]) if car in self.order else dim("-")
        about = "Pick the cars in order, from the front. Pick one again to take it out. "
        about += "Left and right move it." if self.is_finish else "Level cars share a position."
        row = car_row(car, [place], about, partial(self._toggle, car))
        return row._replace(step=partial(self._step, car)) if car in self.order else row

    def _toggle(self, car: Car) -> None:
        if place := self.order.pop(car, None):
            self.order |= {other: at - 1 for other, at in self.order.items() if at > place}
        else:
            self.order[car] = len(self.order) + 1
            if len(self.order) == len(CARS):
                self.cursor = len(CARS)
        self.kept.changed()

    def _step(self, car: Car, step: int) -> None:
        place = self.order[car]
        places = len(self.order) if self.is_finish else len(CARS)
        wanted = next_of(range(1, places + 1), place, step)
        if self.is_finish:
            self.order |= {other: place for other, at in self.order.items() if at == wanted}
        self.order[car] = wanted
        self.kept.changed()
