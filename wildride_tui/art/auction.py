"""The auction's notice board, which stands on the track and leaves the grid in sight."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.targets import Backdrop
from wildride_tui.rules.cards import CARS, Power
from wildride_tui.rules.deal import Lot
from wildride_tui.rules.decisions import KeepPower
from wildride_tui.rules.events import BidsShown
from wildride_tui.rules.powers import EFFECTS
from wildride_tui.rules.view import View
from wildride_tui.words.narration import narrate
from wildride_tui.words.text import (
    ORDINALS,
    Span,
    Words,
    car_name,
    card_chips,
    chip,
    dim,
    money,
    short_name,
    small_chip,
    strong,
    width_of,
)

WIDTH = 46
NAME_WIDTH = 12
CARD_WIDTH = 17


class Reveal(NamedTuple):
    """Bids being turned over: `turned` runs from 0, face down, to 1, face up."""

    bids: BidsShown
    turned: float


def draw_auction(
    canvas: Canvas,
    area: Box,
    grid_x: float,
    view: View,
    names: Sequence[str],
    reveal: Reveal | None,
) -> None:
    """`grid_x` is the screen column of the starting grid."""
    lot = reveal.bids.lot if reveal else view.lot
    if lot:
        offered = len(view.auction.offers)
        heading = (
            "second offer" if view.auction.second_round else f"lot {offered + 1} of {len(CARS)}"
        )
        box = _board(canvas, area, grid_x, f"Auction: {heading}", len(names) + 5)
        _draw_lot(canvas, box, lot, view, names, reveal)
    elif isinstance(keep := view.decision, KeepPower):
        box = _board(
            canvas, area, grid_x, "Keep one power, for all your cars", 2 * len(keep.options)
        )
        for number, power in enumerate(keep.options):
            canvas.write_wrapped(box._replace(y=box.y + 2 * number, height=2), _power(power))


def _board(canvas: Canvas, area: Box, grid_x: float, heading: str, rows: int) -> Box:
    """Returns the room inside it."""
    spare = area.width - WIDTH
    x = spare - spare // 8 if grid_x < area.width / 2 else spare // 8
    box = Box(area.x + x, area.y + (area.height - rows - 2) // 2, WIDTH, rows + 2)
    canvas.fill(box, "panel")
    canvas.frame(box, "dim")
    canvas.target(box, Backdrop())
    canvas.write(box.x + 2, box.y, [strong(f" {heading} ")])
    return Box(box.x + 2, box.y + 1, WIDTH - 4, rows)


def _draw_lot(
    canvas: Canvas, box: Box, lot: Lot, view: View, names: Sequence[str], reveal: Reveal | None
) -> None:
    x, y, width, height = box
    canvas.write(x, y, _describe(lot, view))
    if lot.power:
        canvas.write_wrapped(Box(x, y + 1, width, 2), _power(lot.power))
    for seat, name in enumerate(names):
        canvas.write(x, y + 4 + seat, short_name(name, NAME_WIDTH))
        canvas.write(
            x + NAME_WIDTH + 1, y + 4 + seat, _bid(reveal, seat) if reveal else _bidder(view, seat)
        )
    if reveal:
        tie = (
            reveal.turned == 1
            and reveal.bids.price
            and reveal.bids.amounts.count(reveal.bids.price) > 1
        )
        footer: Words = [dim("Tie: more lines, fewer wilds, earlier seat" if tie else "")]
    elif view.auction.offers:
        canvas.write(x + 23, y + 3, "last bid", "dim")
        short = [short_name(name, NAME_WIDTH) for name in names]
        footer = narrate(view.auction.offers[-1], short, view.traffic.track)
    else:
        footer = [dim("Most money wins: prizes + bets - prices.")]
    canvas.write_wrapped(Box(x, y + height - 1, width + 1, 1), footer)
    if aside := [other.car for other in view.auction.set_aside() if other != lot]:
        canvas.write(x, y + height, [dim(" Set aside "), *map(chip, aside), " "])


def _power(power: Power) -> Words:
    return [strong(power.title(), "accent"), ": ", EFFECTS[power]]


def _bidder(view: View, seat: int) -> Words:
    """A seat's cars and what they cost, its bid on the last lot, and whether it has bid on this."""
    cars = view.teams.cars_of(seat)
    paid = sum(view.teams.prices[car] for car in cars)
    owned: Words = [*map(small_chip, cars), f" {money(-paid)}"] if cars else [dim("no car yet")]
    last_bid = ""
    if view.auction.offers:
        amount = view.auction.offers[-1].amounts[seat]
        last_bid = money(amount) if amount else "-"
    state = dim("ready" if seat in view.auction.bidders() else "sits out")
    state = Span("thinking", "accent") if seat in view.waiting else state
    return [
        *owned,
        dim(last_bid.rjust(18 - width_of(owned))),
        state._replace(text=state.text.rjust(11)),
    ]


def _describe(lot: Lot, view: View) -> Words:
    place = view.traffic.track.grid.index(view.traffic.cars[lot.car])
    return [car_name(lot.car), f", {ORDINALS[place]} on grid, with a speed-8 card"]


def _bid(reveal: Reveal, seat: int) -> Words:
    bids, turned = reveal
    if turned < 1:
        width = max(1, round(CARD_WIDTH * (1 - turned)))
        return [" " * ((CARD_WIDTH - width) // 2), Span("∙" * width, "dim", "card")]
    card, amount = bids.cards[seat], bids.amounts[seat]
    if not amount:
        return [dim("no bid")]
    chips = card_chips(card) if card else [dim("no card")]
    gap = " " * (CARD_WIDTH + 1 - sum(len(span.text) for span in chips))
    won = seat == bids.buyer
    return [
        *chips,
        gap,
        Span(f" {money(amount)} wins ", "dark", "focus", True) if won else f" {money(amount)}",
    ]
