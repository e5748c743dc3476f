"""Playing a race on at speed, every seat by rule of thumb. The champion thinks with this."""

from wildride_tui.bots.pace import held_up, steps_to_go
from wildride_tui.bots.steering import Stakes, quick_choice
from wildride_tui.rules.bets import payouts
from wildride_tui.rules.cards import CARS, Car
from wildride_tui.rules.decisions import PlaceBet, Play, PlayCard
from wildride_tui.rules.game import Game
from wildride_tui.rules.powers import wilds_name_any_car

RIVAL_STAKE = -0.25
STAKE_PER_MILLION = 0.09
"""For each $1M more than the average rival that a seat has on a car to win."""
WASTE = 0.6
"""What it costs to throw a step away, on top of not getting it now."""


def rough_stakes(game: Game) -> list[Stakes]:
    """For each seat, what a step by each car is worth."""
    stakes = [dict.fromkeys(CARS, RIVAL_STAKE) for _ in range(game.players)]
    for car, owner in game.teams.owners.items():
        stakes[owner][car] = 1
    for bet in game.bets:
        stake = STAKE_PER_MILLION * max(payouts(bet.number, bet.position, game.rules), default=0)
        for seat, own in enumerate(stakes):
            own[bet.car] += stake if seat == bet.seat else -stake / (game.players - 1)
    return list(stakes)


def play_on(game: Game, cards: int) -> None:
    """Finish the card in play, and play so many more or until the race ends."""
    stakes, last = rough_stakes(game), len(game.played) + cards
    while game.pending:
        decision = game.pending[0]
        seat = decision.seat
        if turn := game.turn:
            game.answer(seat, quick_choice(turn, stakes[turn.seat]))
        elif isinstance(decision, PlaceBet):
            game.answer(seat, _quick_bet(game, seat))
            if len(game.bets) % game.players == 0:
                stakes = rough_stakes(game)
        elif len(game.played) < last:
            assert isinstance(decision, PlayCard)
            game.answer(seat, _quick_play(game, decision, stakes[seat]))
        else:
            return


def _quick_play(game: Game, decision: PlayCard, stakes: Stakes) -> Play:
    """Add up each card's lines as though no car on it got in another's way."""
    traffic = game.traffic
    distance = traffic.track.distance
    room: dict[Car, float] = {}
    for car, space in traffic.cars.items():
        lost = held_up(car, 6, traffic)
        room[car] = 6 - lost if lost else distance[space] + 1
    friends = sorted(
        [car for car in room if stakes[car] > 0], key=lambda c: -stakes[c] * min(room[c], 5)
    )
    any_car = wilds_name_any_car(decision.seat, game.teams)

    best, best_worth = decision.options[0], -1e9
    for play in decision.options:
        if play.reversed:
            continue
        worth = 0.0
        for line, (named, speed) in enumerate(play.card.lines):
            if named is None:
                for named in friends:
                    if any_car or not play.card.speed_of(named):
                        break
                else:
                    worth += RIVAL_STAKE * speed / 3
                    continue
            if named in room and line != play.skipped:
                wasted = max(0, speed - room[named])
                worth += stakes[named] * (speed - (1 + WASTE) * wasted)
        if worth > best_worth:
            best, best_worth = play, worth
    return best


def _quick_bet(game: Game, seat: int) -> Car:
    traffic, hand = game.traffic, game.hands[seat]
    if traffic.places:
        return traffic.places[0]
    to_go = steps_to_go(traffic.track)

    def outlook(car: Car) -> float:
        own = game.teams.owners.get(car) == seat
        return to_go[traffic.cars[car]] - own - 0.15 * sum([card.speed_of(car) for card in hand])

    return min(sorted(traffic.cars, key=lambda car: to_go[traffic.cars[car]])[:3], key=outlook)
