"""The pro's choice, and a reason for it that a player can learn from."""

from typing import NamedTuple

from wildride_tui.bots.advice import ProAdvice
from wildride_tui.bots.bidding import hand_edge, lot_worth
from wildride_tui.bots.pace import held_up
from wildride_tui.bots.pro import SHORTLIST, Planner, Pro
from wildride_tui.phrases import counted
from wildride_tui.rules.animals import move_animals
from wildride_tui.rules.auction import bid_amounts
from wildride_tui.rules.cards import Car, Card, Power, total_for
from wildride_tui.rules.decisions import (
    Bid,
    Choice,
    Drive,
    KeepPower,
    LimitCars,
    PlaceBet,
    Play,
    PlayCard,
)
from wildride_tui.rules.events import CarMoved
from wildride_tui.rules.movement import Route
from wildride_tui.rules.refusals import name_of
from wildride_tui.rules.track import FINISH
from wildride_tui.rules.turn import Turn
from wildride_tui.rules.view import View
from wildride_tui.words.text import ORDINALS, Words, as_text, expected_money, money


class Hint(NamedTuple):
    choice: Choice
    reason: str


def hint(advice: ProAdvice) -> Hint:
    view, decision = advice.view, advice.decision
    if isinstance(decision, PlayCard):
        choice: Choice = advice.planner.best_plays(decision, SHORTLIST)[0][1].play
    elif isinstance(decision, KeepPower | PlaceBet):
        choice = Pro().choose(view, decision)
    else:
        choice = advice.first_choice()
    reason = _reason(advice, choice) if decision.options[1:] else "There is no other choice."
    return Hint(choice, as_text(reason))


def _reason(advice: ProAdvice, choice: Choice) -> Words | str:
    view, decision = advice.view, advice.decision
    if isinstance(decision, Bid):
        return _bid_reason(view, decision, choice if isinstance(choice, Card) else None)
    if isinstance(decision, LimitCars):
        return "A fair share. Every car must be paid for, and one hand can push only so many."
    if isinstance(choice, Power):
        return f"{choice.title()} wins most often, of the powers that you have."
    planner = advice.planner
    if isinstance(decision, PlaceBet):
        assert isinstance(choice, Car)
        return _bet_reason(view, choice, planner.forecast.bet_returns(decision.number)[choice])
    assert isinstance(choice, Play | Car | Route)
    turn = advice.turn_after(choice)
    if isinstance(choice, Play):
        return _card_reason(planner, advice.drive(turn))
    if isinstance(choice, Route):
        return _move_reason(planner, turn) or _plain_stop_reason(advice, choice)
    turn, name = turn.after(advice.steer(turn)), name_of(choice)
    if _is_friend(planner, choice):
        return _move_reason(planner, turn) or f"Of the cars that it may move, {name} pays you most."
    return _move_reason(planner, turn) or f"A wild must move a car, and {name} threatens you least."


def _bid_reason(view: View, bid: Bid, card: Card | None) -> Words | str:
    worth = max(0, round(lot_worth(bid.lot, bid.seat, view.hand, view)))
    estimate = [f"{name_of(bid.lot.car)} should earn you about ", money(worth)]
    amounts = bid_amounts(view.hand, bid.lot.car)
    if card is None:
        least = min(amounts.values())
        profit = "too little profit for the risk" if least < worth else "no profit"
        return [
            *estimate,
            ", less its price. Your cheapest bid, ",
            money(least),
            f", leaves {profit}.",
        ]
    if len(view.auction.bidders()) == 1:
        return "Nobody else may bid, so the least will do."
    if view.auction.cars_are_scarce() and amounts[card] == min(amounts.values()):
        return "You must end with a car and few are left, so bid, but as little as you can."
    suits = ", as it suits your hand" if hand_edge(bid.lot.car, view.hand) > 0 else ""
    return [
        *estimate,
        f"{suits}. Bid less, ",
        money(amounts[card]),
        ": only the difference is profit.",
    ]


def _bet_reason(view: View, car: Car, paid: float) -> Words:
    place, speed = view.traffic.position(car), total_for(car, view.hand)
    where = f"has finished {ORDINALS[place - 1]}"
    if car in view.traffic.cars:
        where = f"lies {ORDINALS[place - 1]} and you hold {speed} of its speed"
    about = expected_money(paid)
    return [f"{name_of(car)} {where}, so it should pay best: about ", about, "."]


def _card_reason(planner: Planner, turn: Turn) -> str:
    """Says how the card helps a car that the seat gains by, how it hurts a rival, and its cost."""
    friendly = [move for move in turn.moves if _is_friend(planner, move.car)]
    rivals = [move for move in turn.moves if move not in friendly]
    gains, only_moves = [], False
    if moved := [move for move in friendly if move.route.path]:
        move = max(moved, key=lambda m: (bool(m.place), planner.stakes[m.car] * m.speed))
        steps = sum(len(other.route.path) for other in moved if other.car is move.car)
        only_moves = not _feat(move, turn)
        gains.append(_feat(move, turn) or f"moves {name_of(move.car)} {steps}")
        if turn.teams.owners.get(move.car) != planner.seat:
            backed = any(bet.car is move.car for bet in planner.view.bets)
            gains[0] += " (you backed it)" if backed else " (it takes places from bigger rivals)"
    if (worst := max(rivals, key=_lost, default=None)) and _lost(worst):
        gains.append(f"wastes {_lost(worst)} of {name_of(worst.car)}'s {worst.speed}")
    elif victim := _newly_blocked(planner, turn):
        gains.append(f"blocks {name_of(victim)}")
    own = [move for move in friendly if turn.teams.owners.get(move.car) == planner.seat]
    cost = ""
    if (worst := max(own, key=_lost, default=None)) and _lost(worst):
        cost = f", though your {name_of(worst.car)} loses {_lost(worst)}"
    elif len(gains) == 1 and only_moves:
        given = sum(len(move.route.path) for move in rivals)
        cost = f", and other cars {given or 'not at all'}: the best trade in your hand"
    return f"It {' and '.join(gains) or 'gives least away, and keeps your better cards'}{cost}."


def _lost(move: CarMoved) -> int:
    return move.route.lost


def _move_reason(planner: Planner, turn: Turn) -> str:
    """What stands out about the last move, if anything does."""
    move = turn.moves[-1]
    name, friend = name_of(move.car), _is_friend(planner, move.car)
    if feat := _feat(move, turn):
        return f"It {feat}."
    if move.route.lost and not friend:
        return f"It wastes {move.route.lost} of {name}'s {move.speed}."
    if victim := _newly_blocked(planner, turn):
        return f"It parks {name} in {name_of(victim)}'s way."
    if move.route.bonus:
        return f"Your power takes {name} {counted(len(move.route.path), 'step')} on."
    return ""


def _plain_stop_reason(advice: ProAdvice, route: Route) -> str:
    """How the stop differs from the others, by what can be counted on the track."""
    drive, turn = advice.decision, advice.view.turn
    assert isinstance(drive, Drive) and turn
    name, friend = name_of(drive.car), _is_friend(advice.planner, drive.car)
    sign, distance = 1 if friend else -1, turn.traffic.track.distance

    def road_ahead(stop: Route) -> int:
        return -held_up(drive.car, 6, turn.after(stop).traffic) if stop.stop != FINISH else 0

    if lead := int(max(sign * (distance[o.stop] - distance[route.stop]) for o in drive.options)):
        steps = counted(lead, "step")
        if friend:
            return f"It leaves {name} {steps} nearer the finish than its worst stop would."
        return f"Send a rival the long way: {name} ends {steps} further from the finish."
    if max(sign * (road_ahead(route) - road_ahead(other)) for other in drive.options):
        if friend:
            return f"It keeps open road ahead of {name}, for whoever moves it next."
        return f"It leaves {name} behind traffic, where its next move may be cut short."
    if turn.lines[1:]:
        return f"There is little in it for {name}, so pick the stop that suits the cars to follow."
    return f"There is little in it: no stop leaves {name} much better placed."


def _is_friend(planner: Planner, car: Car) -> bool:
    return planner.view.teams.owners.get(car) == planner.seat or (
        planner.view.to_play == planner.seat and planner.stakes[car] > 0
    )


def _feat(move: CarMoved, turn: Turn) -> str:
    if move.place:
        return f"gets {name_of(move.car)} home"
    if move.ramps_jumped(turn.traffic.track):
        return f"takes {name_of(move.car)} over a ramp"
    return ""


def _newly_blocked(planner: Planner, turn: Turn) -> Car | None:
    """A rival that stands where it stood, and has less road open than it had."""
    before = planner.view.traffic
    after, _ = move_animals(turn.before, turn.traffic)
    for car, space in after.cars.items():
        unmoved_rival = space == before.cars[car] and not _is_friend(planner, car)
        if unmoved_rival and held_up(car, 6, after) > held_up(car, 6, before) + 1:
            return car
    return None
