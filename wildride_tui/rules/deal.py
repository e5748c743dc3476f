"""Set-up (S1 to S3, A1): everything that chance decides, settled before the first bid."""

from random import Random
from typing import NamedTuple

from wildride_tui.rules.cards import CARS, POWERS, Car, Hand, Power
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.ruleset import RuleSet

MIN_PLAYERS, MAX_PLAYERS = 2, 6
TWO_PLAYER_HAND = 7


class Lot(NamedTuple):
    car: Car
    power: Power | None


class Deal(NamedTuple):
    grid: tuple[Car, ...]
    """Pole first."""
    hands: tuple[Hand, ...]
    piles: tuple[Hand, ...]
    """Top card first; empty unless two play."""
    lots: tuple[Lot, ...]


def check_player_count(players: int) -> None:
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise WildRideError(f"A game takes {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}.")


def deal_sizes(rules: RuleSet, players: int) -> tuple[int, int]:
    """How many cards each player gets in hand, and in their pile."""
    share = len(rules.deck) // players
    hand = min(share, TWO_PLAYER_HAND) if players == 2 else share
    return hand, share - hand


def shuffle_and_deal(rules: RuleSet, players: int, rng: Random) -> Deal:
    check_player_count(players)
    hand, pile = deal_sizes(rules, players)
    deck = tuple(rng.sample(rules.deck, len(rules.deck)))
    shares = [deck[seat * (hand + pile) :][: hand + pile] for seat in range(players)]
    grid = rng.sample(CARS, len(CARS))
    cars = rng.sample(CARS, len(CARS))
    powers = rng.sample(POWERS, len(CARS))
    return Deal(
        grid=tuple(grid),
        hands=tuple(share[:hand] for share in shares),
        piles=tuple(share[hand:] for share in shares),
        lots=tuple(
            Lot(car, power if rules.with_powers else None)
            for car, power in zip(cars, powers, strict=True)
        ),
    )


def draw_up(hand: Hand, pile: Hand) -> tuple[Hand, Hand]:
    """The hand and the pile after the draw that ends a turn (S3)."""
    count = max(0, TWO_PLAYER_HAND - len(hand))
    return hand + pile[:count], pile[count:]
