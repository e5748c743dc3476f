"""The pro's choice, and the reason for it in one line."""

from typing import NamedTuple

from wildride_tui.bots.advice import ProAdvice
from wildride_tui.bots.bidding import hand_edge, lot_worth
from wildride_tui.bots.bot import ask
from wildride_tui.bots.pace import held_up
from wildride_tui.bots.pro import SHORTLIST, Planner, Pro
from wildride_tui.rules.animals import move_animals
from wildride_tui.rules.auction import bid_amounts
from wildride_tui.rules.cards import Car, Card, Power
from wildride_tui.rules.decisions import Bid, Choice, LimitCars, PlaceBet, Play, PlayCard
from wildride_tui.rules.events import CarMoved
from wildride_tui.rules.movement import Route
from wildride_tui.rules.phrases import counted
from wildride_tui.rules.refusals import name_of
from wildride_tui.rules.turn import Turn
from wildride_tui.rules.view import View
from wildride_tui.words.text import ORDINALS


class Hint(NamedTuple):
    choice: Choice
    reason: str


def hint(advice: ProAdvice) -> Hint:
    view, decision = advice.view, advice.decision
    if isinstance(decision, PlayCard):
        choice: Choice = advice.planner.best_plays(decision, SHORTLIST)[0][1].play
    else:
        choice = advice.steer(view.turn) if view.turn else ask(Pro(), view, decision)
    reason = _reason(advice, choice) if decision.options[1:] else "There is no other choice."
    return Hint(choice, reason)


def _reason(advice: ProAdvice, choice: Choice) -> str:
    view, decision = advice.view, advice.decision
    if isinstance(decision, Bid):
        return _bid_reason(view, decision, choice if isinstance(choice, Card) else None)
    if isinstance(decision, LimitCars):
        return (
            "The pro sets no limit, as it bids only below a car's worth. If you bid more, set one."
        )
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
        return _move_reason(planner, turn) or _plain_stop_reason(planner, turn.moves[-1])
    turn, name = turn.after(advice.steer(turn)), name_of(choice)
    if _is_friend(planner, choice):
        return _move_reason(planner, turn) or f"Of the cars that it may move, {name} pays you most."
    return _move_reason(planner, turn) or f"A wild must move a car, and {name} threatens you least."


def _bid_reason(view: View, bid: Bid, card: Card | None) -> str:
    name, worth = name_of(bid.lot.car), lot_worth(bid.lot, bid.seat, view.hand, view)
    estimate = f"{name} should earn you about ${max(worth, 0):.0f}M"
    if card is None:
        return f"{estimate}. Its price comes off your total, and none of your bids leaves a profit."
    if len(view.auction.bidders()) == 1:
        return "Nobody else may bid, so the least will do."
    amount = bid_amounts(view.hand, bid.lot.car)[card]
    if amount > worth:
        return "You cannot pass, and this is your cheapest bid."
    suits = ", as it suits your hand" if hand_edge(bid.lot.car, view.hand) > 0 else ""
    return f"{estimate}{suits}. Bid less, ${amount}M, since only the difference is profit."


def _bet_reason(view: View, car: Car, paid: float) -> str:
    place, speed = view.traffic.position(car), sum(card.speed_of(car) for card in view.hand)
    where = f"has finished {ORDINALS[place - 1]}"
    if car in view.traffic.cars:
        where = f"lies {ORDINALS[place - 1]} and you hold {speed} of its speed"
    return f"{name_of(car)} {where}, so it should pay best: about ${paid:.1f}M."


def _card_reason(planner: Planner, turn: Turn) -> str:
    """The best that the card does for a friend, and the worst for a rival."""
    friendly = [move for move in turn.moves if _is_friend(planner, move.car) and move.route.path]
    wasted = [move for move in turn.moves if not _is_friend(planner, move.car) and move.route.lost]
    gains = []
    if friendly:
        move = max(friendly, key=lambda m: (bool(m.place), planner.stakes[m.car] * m.speed))
        steps = sum(len(other.route.path) for other in friendly if other.car is move.car)
        gains.append(_feat(move, turn) or f"moves {name_of(move.car)} {steps}")
    if wasted:
        move = max(wasted, key=lambda move: move.route.lost)
        gains.append(f"wastes {move.route.lost} of {name_of(move.car)}'s {move.speed}")
    elif victim := _newly_blocked(planner, turn):
        gains.append(f"blocks {name_of(victim)}")
    if len(gains) == 1 and gains[0].startswith("moves"):
        given = sum(len(m.route.path) for m in turn.moves if not _is_friend(planner, m.car))
        cost = f"gives rivals {counted(given, 'step')}" if given else "helps no rival"
        return f"It {gains[0]} and {cost}: the best trade in your hand."
    return f"It {' and '.join(gains) or 'gives least away, and keeps your better cards'}."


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


def _plain_stop_reason(planner: Planner, move: CarMoved) -> str:
    if _is_friend(planner, move.car):
        return f"It leaves {name_of(move.car)} best placed: near the finish, with open road ahead."
    return f"{name_of(move.car)} must move, and does you least harm there."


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
