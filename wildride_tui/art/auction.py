"""The auction: the lot on offer, a table of the bids so far, and bids being turned over."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.names import short_names
from wildride_tui.art.targets import Backdrop
from wildride_tui.rules.auction import Sealed, bid_amounts
from wildride_tui.rules.cards import Car, total_for
from wildride_tui.rules.deal import Lot
from wildride_tui.rules.decisions import Bid
from wildride_tui.rules.events import BidsShown
from wildride_tui.rules.view import View
from wildride_tui.words.prompts import lot_words
from wildride_tui.words.text import (
    Span,
    Words,
    card_chips,
    chip,
    dim,
    fit,
    money,
    strong,
    width_of,
    wrap,
)

CARD_WIDTH = 17
LEAD_WIDTH = 9
"""The columns of the table before the bids: a car, and the hand's total for it."""
SEALED_WIDTH = 19


class Reveal(NamedTuple):
    """Bids being turned over: `turned` runs from 0, face down, to 1, face up."""

    bids: BidsShown
    turned: float


class Sale(NamedTuple):
    """How the auction stands on the screen, where a reveal runs ahead of the view or behind it."""

    lot: Lot | None
    number: int
    offers: tuple[BidsShown, ...]
    """Those whose bids are face up."""
    bidding: bool

    @classmethod
    def of(cls, view: View, reveal: Reveal | None) -> Sale:
        offers, lots = view.auction.offers, view.auction.lots
        if reveal:
            before = offers[: offers.index(reveal.bids)] if reveal.bids in offers else offers
            shown = (*before, reveal.bids) if reveal.turned == 1 else before
            return cls(reveal.bids.lot, len(before) + 1, shown, bidding=False)
        if view.auction.in_one_pass:  # Each seat is at a lot of its own, or at none.
            lot = view.decision.lot if isinstance(view.decision, Bid) else None
            return cls(lot, lots.index(lot) + 1 if lot else 0, offers, bidding=True)
        return cls(view.lot, len(offers) + 1, offers, bidding=True)


def bids_width(view: View, seats: int, *, narrow: bool) -> int:
    """The fewest columns for the table."""
    each = 3 if narrow and seats > 4 else 4
    if seats == 2 and not narrow:  # Their hands are small, which leaves room for whole names.
        each = 7
    return LEAD_WIDTH + max(seats * each, SEALED_WIDTH * view.auction.in_one_pass)


def draw_lot(canvas: Canvas, box: Box, view: View, sale: Sale) -> None:
    """With as much about it as fits."""
    in_title = box.y == 0
    if not sale.lot:
        if not in_title and view.auction.in_one_pass:
            canvas.write(box.x + 1, box.y, [strong("Auction: all the lots in one pass")])
        return
    forms = lot_words(sale.lot, sale.number)
    inside = box._replace(x=box.x + 1, width=box.width - 2)
    fitting = (form for form in forms if len(wrap(form, inside.width)) <= box.height)
    canvas.fill(box, "bar" if in_title else "panel")
    canvas.write_wrapped(inside, next(fitting, forms[-1]))


def draw_bids(
    canvas: Canvas, box: Box, view: View, sale: Sale, names: Sequence[str], sealed: Sealed
) -> None:
    """A row for each car: my hand's total for it, and every bid that I may know of."""
    auction = view.auction
    cars = [lot.car for lot in auction.lots] or view.traffic.running_order()
    canvas.write_right(box.x + LEAD_WIDTH, box.y, "hand" if view.hand else "", "accent")
    for y, car in enumerate(cars, box.y + 1):
        on_offer = sale.lot is not None and sale.lot.car is car
        if on_offer:
            canvas.fill(Box(box.x, y, box.width, 1), "bar")
        canvas.write(box.x, y, [strong("▸" if on_offer else " ", "light"), chip(car)])
        if view.hand:
            canvas.write_right(box.x + LEAD_WIDTH, y, str(total_for(car, view.hand)), "accent")
    if box.height > len(cars) + 1 and sale.lot:  # The lot has taken its place in the title.
        board = fit(view.traffic.track.name, box.width)
        canvas.write_right(box.x + box.width, box.y + len(cars) + 1, board, "dim")
    rest = box._replace(x=box.x + LEAD_WIDTH, width=box.width - LEAD_WIDTH)
    if auction.in_one_pass and not sale.offers and sale.bidding:
        _draw_sealed(canvas, rest, auction.lots, sealed)
    else:
        _draw_offers(canvas, rest, view, sale, names, cars)


def _draw_sealed(canvas: Canvas, box: Box, lots: Sequence[Lot], sealed: Sealed) -> None:
    end = box.x + min(box.width, SEALED_WIDTH + 2)
    canvas.write_right(end, box.y, "my bid" if sealed.bids else "", "dim")
    for y, lot in enumerate(lots, box.y + 1):
        canvas.write(box.x + 2, y, (lot.power or "").title())
    for y, (lot, card) in enumerate(zip(lots, sealed.bids, strict=False), box.y + 1):
        canvas.write_right(end, y, f"${bid_amounts((card,), lot.car)[card]}" if card else "-")


def _draw_offers(
    canvas: Canvas, box: Box, view: View, sale: Sale, names: Sequence[str], cars: Sequence[Car]
) -> None:
    """A car that is offered again had no bid the first time, so its row is free."""
    pitch = min(box.width // len(names), max(8, *map(width_of, names)) + 2)
    offers = {offer.lot.car: offer for offer in sale.offers}
    for seat, name in enumerate(short_names(names, pitch - 1)):
        end = box.x + pitch * (seat + 1)
        canvas.write_right(end, box.y, name, "dim")
        for y, car in enumerate(cars, box.y + 1):
            if sale.bidding and sale.lot and sale.lot.car is car:
                canvas.write_right(end, y, [_state(view, seat, pitch)])
            elif car in offers:
                canvas.write_right(end, y, [_amount(offers[car], seat)])


def _state(view: View, seat: int, room: int) -> Span:
    if seat in view.waiting:
        return Span("thinking" if room > 8 else "?", "accent")
    bids = seat in view.auction.bidders()
    return dim(("ready" if bids else "sits out") if room > 8 else "ok" if bids else "-")


def _amount(offer: BidsShown, seat: int) -> Span:
    amount = offer.amounts[seat]
    if seat == offer.buyer:
        return Span(f"${amount}", "on focus", "focus", True)
    return dim(f"${amount}" if amount else "-")


def draw_reveal(canvas: Canvas, box: Box, reveal: Reveal, names: Sequence[str]) -> None:
    """Each seat's card, over whatever else is in the box."""
    canvas.fill(box, "panel")
    canvas.target(box, Backdrop())
    room = min(max(map(width_of, names)), box.width - CARD_WIDTH - 13)
    for seat, name in enumerate(short_names(names, room)):
        canvas.write(box.x + 1, box.y + seat, name)
        canvas.write(box.x + room + 2, box.y + seat, _bid(reveal, seat))
    bids = reveal.bids
    if reveal.turned == 1 and bids.price and bids.amounts.count(bids.price) > 1:
        rule = "Tie: more lines, fewer wilds, then seat"
        footer = Box(box.x + 1, box.y + len(names), box.width - 1, box.height - len(names))
        canvas.write_wrapped(footer, rule, "dim")


def _bid(reveal: Reveal, seat: int) -> Words:
    bids, turned = reveal
    if turned < 1:
        width = max(1, round(CARD_WIDTH * (1 - turned)))
        return [" " * ((CARD_WIDTH - width) // 2), Span("∙" * width, "dim", "card")]
    card, amount = bids.cards[seat], bids.amounts[seat]
    if not amount:
        return [dim("no bid")]
    chips = card_chips(card) if card else [dim("no card")]
    gap = " " * (CARD_WIDTH + 1 - width_of(chips))
    won = seat == bids.buyer
    return [
        *chips,
        gap,
        Span(f" {money(amount)} wins ", "on focus", "focus", True) if won else f" {money(amount)}",
    ]
