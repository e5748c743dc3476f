"""Where a player stands: the money and the cards. All of it comes from their own view."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wildride_tui.rules.bets import payouts
from wildride_tui.rules.cards import CARS, Car, Card, speed_8
from wildride_tui.rules.ruleset import Betting
from wildride_tui.rules.scoring import Score, score_race
from wildride_tui.rules.view import View
from wildride_tui.words.narration import slashed
from wildride_tui.words.text import (
    ORDINALS,
    Span,
    Words,
    car_name,
    card_chips,
    dim,
    money,
    padded,
    short_name,
    strong,
    width_of,
)

NAME_WIDTH = 11


class Section(NamedTuple):
    heading: str
    lines: list[Words]


# The figures


def scores_in_this_order(view: View) -> tuple[Score, ...]:
    """The scores if every car finished where it now lies, less rivals' bets, which are secret."""
    return score_race(tuple(view.traffic.running_order()), view.teams, view.bets, view.rules).scores


def prizes_won(view: View) -> list[int]:
    scores = score_race(view.traffic.places, view.teams, (), view.rules).scores
    return [score.prizes for score in scores]


def known_cards(view: View, seat: int) -> Counter[Card]:
    """The cards that a seat has shown as bids or won with its cars, and has not played."""
    shown = Counter({card: 1 for offer in view.auction.offers if (card := offer.cards[seat])})
    shown.update(map(speed_8, view.teams.cars_of(seat)))
    return shown - Counter(turn.play.card for turn in view.played if turn.seat == seat)


def unseen_cards(view: View) -> Counter[Card]:
    """The cards that have not been played, are not in this hand, and are not known to be held."""
    cards = Counter([*view.rules.deck, *map(speed_8, view.teams.owners)])
    cards -= Counter([*view.hand, *(turn.play.card for turn in view.played)])
    for seat in range(len(view.hand_sizes)):
        if seat != view.seat:
            cards -= known_cards(view, seat)
    return cards


def cards_left(view: View) -> tuple[Counter[Card], Counter[Card], Counter[Card]]:
    """The cards still to be played: mine, rivals' known ones and the unseen (R8)."""

    def playing(seat: int | None) -> bool:
        cars = [] if seat is None else view.teams.cars_of(seat)
        return not cars or any(car in view.traffic.cars for car in cars)

    rivals = [seat for seat in range(len(view.hand_sizes)) if seat != view.seat and playing(seat)]
    known = sum((known_cards(view, seat) for seat in rivals), Counter[Card]())
    return Counter(view.hand if playing(view.seat) else ()), known, unseen_cards(view)


def speed_in(cards: Counter[Card], car: Car | None) -> int:
    return sum(
        line.speed * count
        for card, count in cards.items()
        for line in card.lines
        if line.car is car
    )


def eight_is_spent(car: Car, view: View) -> bool:
    owner = view.teams.owners.get(car)
    return any(turn.seat == owner and turn.play.card == speed_8(car) for turn in view.played)


# The words


def money_section(view: View, names: Sequence[str]) -> Section:
    won = prizes_won(view)
    lines = [_row([], ["paid", "won", "due*", "net*"], "dim", 6)]
    for seat, score in enumerate(scores_in_this_order(view)):
        name = Span(short_name(names[seat], NAME_WIDTH - 1), bold=seat == view.seat)
        figures = [score.prices, won[seat], score.prizes - won[seat], score.prizes - score.prices]
        lines.append(_row([name], figures, pitch=6))
    return Section("Money in $M", [*lines, [dim("* if it ends in this order")]])


def my_bets_section(view: View) -> Section:
    if view.seat is None:
        return Section("", [])
    score = scores_in_this_order(view)[view.seat]
    lines: list[Words] = [
        [
            f"Bet {bet.number + 1} ",
            car_name(bet.car),
            " pays ",
            slashed(payouts(bet.number, bet.position, view.rules)),
            ", now ",
            money(paid),
        ]
        for bet, paid in score.bets
    ]
    total: Words = ["In this order you would have ", strong(money(score.total), "accent"), "."]
    return Section("With your bets" if lines else "You", [*lines, total])


def payouts_section(view: View) -> Section:
    rules, odds = view.rules, view.rules.betting is Betting.ODDS
    lines = [_row([], ORDINALS, "dim", 4), _row(["Prize"], rules.prizes, pitch=4)]
    for number in range(0 if rules.quick else len(view.traffic.track.bet_lines)):
        row = _row([f"Bet {number + 1}"], payouts(number, 1, rules), pitch=4)
        lines.append([*row, dim(" x position" if odds else "")])
    return Section("What each place pays", lines)


def speed_section(view: View) -> Section:
    mine, rivals, unseen = cards_left(view)
    mine_too = [] if view.seat is None else ["mine"]
    lines = [_row([], [*mine_too, "known", "unseen", "its 8"], "dim")]
    for car in (*(car for car in view.traffic.running_order() if car in view.traffic.cars), None):
        held = [mine, rivals, unseen] if mine_too else [rivals, unseen]
        eight = "-" if car not in view.teams.owners else "held"
        eight = "spent" if car and eight_is_spent(car, view) else eight
        figures: list[int | str] = [*(speed_in(cards, car) for cards in held), eight if car else ""]
        lines.append(_row([car_name(car) if car else "Wilds"], figures))
    return Section("Speed left on the cards", [*lines, [dim("known: rivals' 8s and shown bids")]])


def shown_section(view: View, names: Sequence[str]) -> Section:
    eights = set(map(speed_8, CARS))
    lines: list[Words] = []
    for seat, name in enumerate(names):
        cards = [card for card in known_cards(view, seat) if card not in eights]
        lines += _cards_of(name, cards if seat != view.seat else [])
    return Section("Shown as bids, and still held", lines)


def played_section(view: View, names: Sequence[str]) -> Section:
    lines: list[Words] = []
    for seat, name in enumerate(names):
        lines += _cards_of(name, [turn.play.card for turn in view.played if turn.seat == seat])
    return Section("Played", lines)


def bots_section(names: Sequence[str], levels: Sequence[str]) -> Section:
    bots = [(name, level) for name, level in zip(names, levels, strict=False) if level]
    return Section("Bots", [[padded(name, NAME_WIDTH), dim(level)] for name, level in bots])


def standing(view: View, names: Sequence[str], levels: Sequence[str] = ()) -> list[Section]:
    sections = [
        money_section(view, names),
        my_bets_section(view),
        payouts_section(view),
        bots_section(names, levels),
        speed_section(view),
        shown_section(view, names),
        played_section(view, names),
    ]
    return [section for section in sections if section.lines]


def _cards_of(name: str, cards: Sequence[Card]) -> list[Words]:
    return [
        [padded("" if row else short_name(name, NAME_WIDTH - 1), NAME_WIDTH), *card_chips(card)]
        for row, card in enumerate(cards)
    ]


def _row(label: Words, cells: Sequence[int | str], ink: str = "text", pitch: int = 0) -> Words:
    widths = [pitch] * len(cells) if pitch else (5, 6, 7, 7)[-len(cells) :]
    figures = "".join(str(cell).rjust(width) for cell, width in zip(cells, widths, strict=True))
    return [*label, " " * (NAME_WIDTH - width_of(label)), Span(figures, ink)]
