"""The six powers (P1 to P6)."""

from __future__ import annotations

from functools import lru_cache

from wildride_tui.rules.cards import Car, Card, Hand, Power
from wildride_tui.rules.decisions import Play
from wildride_tui.rules.movement import Bonus
from wildride_tui.rules.refusals import NotAllowed, Refusal
from wildride_tui.rules.teams import Teams

AGGRESSIVE_BONUS = Bonus(1, straights_only=False)
DETERMINED_BONUS = Bonus(2, straights_only=True)

EFFECTS = {
    Power.AGGRESSIVE: "1 more step when your car is the top line of your card.",
    Power.CUNNING: "You steer your own cars, whoever played the card.",
    Power.DETERMINED: "On your card, 2 more steps if your car stays on straights.",
    Power.STRATEGIC: "You may skip one coloured line of your card.",
    Power.TRICKY: "You may play your card from bottom to top.",
    Power.UNPREDICTABLE: "Your wilds may move any car, even one on the card.",
}


@lru_cache(maxsize=1024)
def ways_to_play(card: Card, power: Power | None) -> tuple[Play, ...]:
    """The card as printed, then each way that Strategic or Tricky allows (P4, P5)."""
    plays = [Play(card)]
    if len(card.lines) > 1:
        if power is Power.TRICKY:
            plays.append(Play(card, reversed=True))
        elif power is Power.STRATEGIC:
            plays += [Play(card, skipped=i) for i, line in enumerate(card.lines) if line.car]
    return tuple(plays)


def plays_in(hand: Hand, power: Power | None) -> tuple[Play, ...]:
    """Every way to play every card of a hand; a card held twice comes once."""
    return tuple([play for card in dict.fromkeys(hand) for play in ways_to_play(card, power)])


def play_refusal(play: Play, hand: Hand, power: Power | None) -> Refusal | None:
    if play.card not in hand:
        return NotAllowed("R2", "That card is not in your hand.")
    if play in plays_in(hand, power):
        return None
    if play.reversed:
        return NotAllowed("P5", "Only Tricky plays a card of two or more lines from the bottom.")
    return NotAllowed(
        "P4", "Only Strategic skips a line: a coloured one, on a card of two or more."
    )


def driver_of(car: Car, player: int, teams: Teams) -> int:
    """Who steers: the player of the card (R3), unless the car's owner is Cunning (P2)."""
    owner = teams.owners.get(car)
    return owner if owner is not None and teams.powers[owner] is Power.CUNNING else player


def bonus_for(car: Car, card: Card, line: int, player: int, teams: Teams) -> Bonus | None:
    """The extra steps on offer to a car on this line (P1, P3)."""
    if teams.owners.get(car) != player:
        return None
    power = teams.powers[player]
    if power is Power.AGGRESSIVE and line == 0 and card.lines[0].car is car:
        return AGGRESSIVE_BONUS
    return DETERMINED_BONUS if power is Power.DETERMINED else None


def wilds_name_any_car(player: int, teams: Teams) -> bool:
    """P6."""
    return teams.powers[player] is Power.UNPREDICTABLE
