"""Holding a take against what its scene expects, and finding the reason for each miss."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from wildride_tui.files.demo_builder import DemoScene, perch_index
from wildride_tui.files.faults import Where, quote
from wildride_tui.rules.bets import payouts
from wildride_tui.rules.cards import Car
from wildride_tui.rules.decisions import Choice, Drive
from wildride_tui.rules.events import BidsShown, CarMoved
from wildride_tui.rules.refusals import Refusal, counted, name_of
from wildride_tui.rules.track import FINISH
from wildride_tui.rules.traffic import Traffic
from wildride_tui.rules.why_not import ramp_refusal, stop_refusal
from wildride_tui.table.demos.take import VIEWER, Take


class Miss(NamedTuple):
    where: Where
    """Within 'expect'."""
    reason: str
    found: str = ""
    """For the author: what to write instead, if the outcome is right after all."""


def misses(take: Take) -> list[Miss]:
    """Causes come before their effects: a jump refused, before the space not reached."""
    checks = _jumps, _cars, _lost, _order, _cannot, _animals, _sales, _powers, _bets, _money
    return [miss for check in checks for miss in check(take)]


def gives_away(scene: DemoScene, choice: Choice) -> bool:
    """Whether this, as a task's first choice, is the author's or solves it with no more thought."""
    take = Take(scene, [VIEWER])
    if choice == Take(scene).race.answers[take.race.now].choice:
        return True
    take.answer(choice, drive_on=True)
    return not misses(take)


def refusals_shown(take: Take) -> dict[Car, Refusal]:
    """What closes each space that the scene says a car cannot get to."""
    found = {
        car: _why_closed(take, car, take.scene.spaces[place])
        for car, place in take.scene.entry.expect.cannot.items()
    }
    return {car: refusal for car, refusal in found.items() if refusal}


def _last_drive(take: Take, car: Car) -> tuple[Drive, Traffic] | None:
    return next((each for each in reversed(list(take.drives())) if each[0].car is car), None)


def _why_closed(take: Take, car: Car, space: int) -> Refusal | None:
    """A landing space is asked about as the end of its ramp."""
    if not (steered := _last_drive(take, car)):
        return None
    drive, traffic = steered
    for ramp in traffic.track.ramps:
        if ramp.landing == space and traffic.front(car) <= traffic.track.fronts[ramp.takeoff]:
            return ramp_refusal(drive, ramp, traffic) or stop_refusal(drive, space, traffic)
    return stop_refusal(drive, space, traffic)


def _cited(refusal: Refusal) -> str:
    return f"{refusal} (rule {refusal.rule})"


def _moves(take: Take, car: Car) -> list[CarMoved]:
    return [move for move in take.car_moves() if move.car is car]


def _unmoved(car: Car) -> str:
    return f"Nothing on that card moved {name_of(car)}."


def _jumps(take: Take) -> Iterator[Miss]:
    track = take.scene.board.track
    for car, wanted in take.scene.entry.expect.jumps.items():
        jumped = [ramp for move in _moves(take, car) for ramp in move.ramps_jumped(track)]
        if len(jumped) == wanted:
            continue
        reason = f"{name_of(car)} jumps {counted(len(jumped), 'ramp')}, not {wanted}."
        if not (steered := _last_drive(take, car)):
            reason = _unmoved(car)
        elif len(jumped) < wanted:
            drive, traffic = steered
            ramps = sorted(track.ramps, key=lambda ramp: track.fronts[ramp.takeoff])
            ahead = [r for r in ramps if track.fronts[r.takeoff] >= traffic.front(car)]
            if ramp := next((ramp for ramp in ahead if ramp not in jumped), None):
                refusal = ramp_refusal(drive, ramp, traffic)
                passed = f"{name_of(car)} could have jumped the {ramp.min_speed} ramp, but did not."
                reason = _cited(refusal) if refusal else passed
        yield Miss(("jumps", car), reason, str(len(jumped)))


def _cars(take: Take) -> Iterator[Miss]:
    traffic = take.race.game.traffic
    for car, place in take.scene.entry.expect.cars.items():
        wanted, space = take.scene.spaces[place], traffic.cars.get(car, FINISH)
        if space == wanted:
            continue
        reason = f"{name_of(car)} could have got there, but was steered to another space."
        if not (steered := _last_drive(take, car)):
            reason = _unmoved(car)
        elif refusal := stop_refusal(steered[0], wanted, steered[1]):
            reason = f"{name_of(car)} misses the mark. {_cited(refusal)}"
        yield Miss(("cars", car), reason, quote(traffic.track.names[space]))


def _lost(take: Take) -> Iterator[Miss]:
    for car, wanted in take.scene.entry.expect.lost.items():
        moves = _moves(take, car)
        lost = sum(move.route.lost for move in moves)
        if lost == wanted:
            continue
        blockers = " and ".join(name_of(blocker) for move in moves for blocker in move.blockers)
        reason = f"{name_of(car)} loses {counted(lost, 'step')} behind {blockers or 'the jam'}."
        if not lost:
            reason = f"Nothing stopped {name_of(car)}: it used all its speed."
        yield Miss(("lost", car), reason if moves else _unmoved(car), str(lost))


def _order(take: Take) -> Iterator[Miss]:
    position = take.race.game.traffic.position
    for first, second in pairwise(take.scene.entry.expect.order):
        if position(first) >= position(second):
            how = "level with" if position(first) == position(second) else "behind"
            yield Miss(("order",), f"{name_of(first)} ends {how} {name_of(second)}.")


def _cannot(take: Take) -> Iterator[Miss]:
    for car in take.scene.entry.expect.cannot:
        if car not in refusals_shown(take):
            reason = f"{name_of(car)} can stop there." if _moves(take, car) else _unmoved(car)
            yield Miss(("cannot", car), reason)


def _animals(take: Take) -> Iterator[Miss]:
    names = [animal.name for animal in take.scene.board.track.animals]
    for name, number in take.scene.entry.expect.animals.items():
        index = names.index(name.lower())
        perch = take.race.game.traffic.perches[index]
        if perch == perch_index(number):
            continue
        line = f"crossed the {names[index]}'s line"
        if perch == take.race.game_at(take.opening).traffic.perches[index]:
            reason = f"No car {line}, so it stays where it is. (rule W6)"
        elif perch is None:
            reason = f"A car {line}, and with no empty space ahead it left the board. (rule W7)"
        else:
            reason = (
                f"A car {line}, so it went to its next empty space, number {perch + 1}. (rule W7)"
            )
        yield Miss(("animals", name), reason, "'gone'" if perch is None else str(perch + 1))


def _sales(take: Take) -> Iterator[Miss]:
    scene, game = take.scene, take.race.game
    offers = {offer.lot.car: offer for offer in game.auction.offers}
    for car, name in scene.entry.expect.owners.items():
        if game.teams.owners.get(car) != scene.seat(name):
            reason = f"{name_of(car)} does not belong to {name}."
            if car in offers:
                reason = _why_outbid(offers[car], scene.seat(name), scene.names)
            yield Miss(("owners", car), reason)
    for car, wanted in scene.entry.expect.prices.items():
        if car not in game.teams.prices:
            yield Miss(("prices", car), f"{name_of(car)} is not sold.")
        elif (price := game.teams.prices[car]) != wanted:
            reason = f"{name_of(car)} costs ${price}M: the winner owes the whole bid. (rule A4)"
            yield Miss(("prices", car), reason, str(price))


def _why_outbid(offer: BidsShown, seat: int, names: tuple[str, ...]) -> str:
    if offer.buyer is None:
        return f"Nobody bid, so {name_of(offer.lot.car)} is set aside. (rule A6)"
    sale = f"{name_of(offer.lot.car)} goes to {names[offer.buyer]}"
    if offer.amounts[seat] == offer.price:
        order = "more lines, then fewer wilds, then the earlier seat"
        return f"{sale} in a tie at ${offer.price}M, which is settled by {order}. (rule A4)"
    beaten = f"${offer.amounts[seat]}M" if offer.amounts[seat] else "a pass"
    return f"{sale}: ${offer.price}M beats {beaten}. (rule A4)"


def _powers(take: Take) -> Iterator[Miss]:
    for name, wanted in take.scene.entry.expect.powers.items():
        if (power := take.race.game.teams.powers[take.scene.seat(name)]) is not wanted:
            yield Miss(("powers", name), f"The power kept is {(power or 'none').title()}.")


def _bets(take: Take) -> Iterator[Miss]:
    game = take.race.game
    latest = {bet.seat: bet for bet in game.bets}
    for name, wanted in take.scene.entry.expect.bet_pays.items():
        if not (bet := latest.get(take.scene.seat(name))):
            yield Miss(
                ("bet_pays", name), "No betting line was crossed, so no bet is made. (rule B1)"
            )
        elif (pays := payouts(bet.number, bet.position, game.rules)) != wanted:
            reason = f"A bet on {name_of(bet.car)}, in position {bet.position}, pays ${pays[0]}M"
            yield Miss(("bet_pays", name), f"{reason} if it wins.", str(list(pays)))


def _money(take: Take) -> Iterator[Miss]:
    result = take.race.game.result
    for name, wanted in take.scene.entry.expect.money.items():
        if not result:
            yield Miss(("money", name), "The race is not over, so no money is paid yet. (rule E1)")
        elif (score := result.scores[take.scene.seat(name)]).total != wanted:
            won = sum(paid for _, paid in score.bets)
            reason = f"${score.prizes}M in prizes and ${won}M from bets, less ${score.prices}M paid"
            reason += f", makes ${score.total}M, not ${wanted}M. (rule E2)"
            yield Miss(("money", name), reason, str(score.total))
