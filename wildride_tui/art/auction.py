"""The auction's notice board, which stands on the track and leaves the grid in sight."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.narration import narrate
from wildride_tui.art.panels import short_name
from wildride_tui.art.text import (
    ORDINALS,
    Span,
    Words,
    car_name,
    card_chips,
    chip,
    dim,
    money,
    small_chip,
    strong,
)
from wildride_tui.rules.cards import CARS
from wildride_tui.rules.deal import Lot
from wildride_tui.rules.events import BidsShown
from wildride_tui.rules.powers import EFFECTS
from wildride_tui.rules.view import View

WIDTH, HEIGHT = 46, 13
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
    if not lot:
        return
    spare = area.width - WIDTH
    x = spare - spare // 8 if grid_x < area.width / 2 else spare // 8
    box = Box(area.x + x, area.y + (area.height - HEIGHT) // 2, WIDTH, HEIGHT)
    canvas.fill(box, "panel")
    canvas.frame(box, "dim")
    canvas.target(box, "auction")
    offered = len(view.auction.offers)
    heading = "second offer" if view.auction.second_round else f"lot {offered + 1} of {len(CARS)}"
    canvas.write(box.x + 2, box.y, [strong(f" Auction: {heading} ")])
    x, y = box.x + 2, box.y + 1
    canvas.write(x, y, _describe(lot, view))
    if lot.power:
        power: Words = [strong(lot.power.title(), "accent"), ": ", EFFECTS[lot.power]]
        canvas.write_wrapped(Box(x, y + 1, WIDTH - 4, 2), power)
    for seat, name in enumerate(names):
        row = y + 4 + seat
        canvas.write(x, row, short_name(name, NAME_WIDTH))
        if reveal:
            canvas.write(x + NAME_WIDTH + 1, row, _bid(reveal, seat))
            continue
        cars = view.teams.cars_of(seat)
        paid = sum(view.teams.prices[car] for car in cars)
        owned: Words = [*map(small_chip, cars), f" {money(-paid)}"] if cars else [dim("no car yet")]
        canvas.write(x + NAME_WIDTH + 1, row, owned)
        if view.auction.offers:
            last_bid = view.auction.offers[-1].amounts[seat]
            canvas.write(x + 22, y + 3, "last bid", "dim")
            canvas.write_right(x + 30, row, money(last_bid) if last_bid else "-", "dim")
        if seat in view.waiting:
            canvas.write_right(box.x + WIDTH - 2, row, "thinking", "accent")
    if view.auction.offers and not reveal:
        short = [short_name(name, NAME_WIDTH) for name in names]
        last = narrate(view.auction.offers[-1], short, view.traffic.track)
        canvas.write_wrapped(Box(x, box.y + HEIGHT - 2, WIDTH - 3, 1), last)
    elif not reveal:
        canvas.write(x, box.y + HEIGHT - 2, "Prices come off your winnings at the end.", "dim")
    if aside := [other.car for other in view.auction.set_aside() if other != lot]:
        canvas.write(x, box.y + HEIGHT - 1, [dim(" Set aside "), *map(chip, aside), " "])


def _describe(lot: Lot, view: View) -> Words:
    place = view.traffic.track.grid.index(view.traffic.cars[lot.car])
    return [car_name(lot.car), f", {ORDINALS[place]} on the grid, with its 8 card"]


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
