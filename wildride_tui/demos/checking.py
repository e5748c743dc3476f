"""Holding a run against what its scene expects, and finding the reason for each miss."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from wildride_tui.demos.builder import DemoScene, perch_index
from wildride_tui.demos.scene_run import VIEWER, SceneRun
from wildride_tui.files.boards.format import TOP_SPEED
from wildride_tui.files.reading.faults import Where
from wildride_tui.phrases import counted, quote, sentence
from wildride_tui.rules.bets import payouts
from wildride_tui.rules.cards import Car
from wildride_tui.rules.decisions import Choice, Drive
from wildride_tui.rules.events import AnimalMoved, BidsShown, CarMoved
from wildride_tui.rules.movement import blockers, open_steps
from wildride_tui.rules.refusals import Refusal, name_of
from wildride_tui.rules.track import FINISH
from wildride_tui.rules.traffic import Blocker, Traffic
from wildride_tui.rules.why_not import ramp_refusal, stop_refusal
from wildride_tui.words.text import ORDINALS, as_text, money

TRIES = 2
"""After so many wrong ones, Enter shows a task's answer."""


class Miss(NamedTuple):
    where: Where
    """Within 'expect'."""
    reason: str
    found: str = ""
    """For the author: what to write instead, if the outcome is right after all."""


def misses(run: SceneRun) -> list[Miss]:
    """The ways in which a run falls short of what the scene expects, with causes first."""
    driving = _jumps, _cars, _lost, _stuck, _order, _position, _cannot, _animals
    return [miss for check in (*driving, _sales, _powers, _bets, _money) for miss in check(run)]


def worst_position(car: Car, traffic: Traffic) -> int:
    """A car's race position, counting any that are level with it as ahead."""
    if car in traffic.places:
        return traffic.position(car)
    front, fronts = traffic.front(car), traffic.track.fronts
    return len(traffic.places) + sum(fronts[space] >= front for space in traffic.cars.values())


def stuck_behind(car: Car, traffic: Traffic) -> tuple[Blocker, ...]:
    """Whoever is in a car's way, if no card would give it a single step."""
    space = traffic.cars.get(car, FINISH)
    ahead = blockers(space, traffic)
    return () if not ahead or open_steps(car, space, TOP_SPEED, traffic) else ahead


def gives_away(scene: DemoScene, choice: Choice) -> bool:
    """Whether this, as a task's first choice, is the author's or solves it with no more thought."""
    run = SceneRun(scene, [VIEWER])
    if choice == SceneRun(scene).race.answers[run.race.now].choice:
        return True
    run.answer(choice, drive_on=True)
    return not misses(run)


def refusals_shown(run: SceneRun) -> dict[Car, Refusal]:
    """What closes each space that the scene says a car cannot get to."""
    found = {
        car: _why_closed(run, car, run.scene.spaces[place])
        for car, place in run.scene.entry.expect.cannot.items()
    }
    return {car: refusal for car, refusal in found.items() if refusal}


def _last_drive(run: SceneRun, car: Car) -> tuple[Drive, Traffic] | None:
    return next((each for each in reversed(list(run.drives())) if each[0].car is car), None)


def _why_closed(run: SceneRun, car: Car, space: int) -> Refusal | None:
    """Why a car cannot get to a space. For a landing, why it cannot jump that ramp."""
    if not (steered := _last_drive(run, car)):
        return None
    drive, traffic = steered
    for ramp in traffic.track.ramps:
        if ramp.landing == space and traffic.front(car) <= traffic.track.fronts[ramp.takeoff]:
            return ramp_refusal(drive, ramp, traffic) or stop_refusal(drive, space, traffic)
    return stop_refusal(drive, space, traffic)


def _cited(refusal: Refusal) -> str:
    return f"{refusal} (rule {refusal.rule})"


def _moves(run: SceneRun, car: Car) -> list[CarMoved]:
    return [move for move in run.car_moves() if move.car is car]


def _unmoved(car: Car) -> str:
    return f"Nothing on that card moved {name_of(car)}. (rule R2)"


def _jumps(run: SceneRun) -> Iterator[Miss]:
    track = run.scene.board.track
    for car, wanted in run.scene.entry.expect.jumps.items():
        jumped = [ramp for move in _moves(run, car) for ramp in move.ramps_jumped(track)]
        if len(jumped) == wanted:
            continue
        reason = f"{name_of(car)} jumps {counted(len(jumped), 'ramp')}, not {wanted}."
        if not (steered := _last_drive(run, car)):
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


def _cars(run: SceneRun) -> Iterator[Miss]:
    traffic = run.race.game.traffic
    for car, place in run.scene.entry.expect.cars.items():
        wanted, space = run.scene.spaces[place], traffic.cars.get(car, FINISH)
        if space == wanted:
            continue
        reason = f"{name_of(car)} could have got there, but was steered to another space."
        if not (steered := _last_drive(run, car)):
            reason = _unmoved(car)
        elif refusal := stop_refusal(steered[0], wanted, steered[1]):
            reason = f"{name_of(car)} misses the mark. {_cited(refusal)}"
        yield Miss(("cars", car), reason, quote(traffic.track.names[space]))


def _lost(run: SceneRun) -> Iterator[Miss]:
    for car, wanted in run.scene.entry.expect.lost.items():
        moves = _moves(run, car)
        lost = sum(move.route.lost for move in moves)
        if lost == wanted:
            continue
        reason = _loss(run, car) or f"Nothing stopped {name_of(car)}, so it lost none. (rule R5)"
        yield Miss(("lost", car), reason if moves else _unmoved(car), str(lost))


def _loss(run: SceneRun, car: Car) -> str:
    """The movement that a car lost, and to whom; or nothing."""
    moves = _moves(run, car)
    lost = sum(move.route.lost for move in moves)
    names = " and ".join(name_of(blocker) for move in moves for blocker in move.blockers)
    loss = f"{name_of(car)} loses {counted(lost, 'step')} behind {names or 'the jam'}. (rule R5)"
    return loss if lost else ""


def _stuck(run: SceneRun) -> Iterator[Miss]:
    traffic = run.race.game.traffic
    moved = [e.animal for e in run.race.events(run.opening) if isinstance(e, AnimalMoved)]
    for car, name in run.scene.entry.expect.stuck.items():
        wanted = _piece(name, traffic)
        if wanted in stuck_behind(car, traffic):
            continue
        if wanted in blockers(traffic.cars.get(car, FINISH), traffic):
            reason = f"{name_of(car)} still has a way past {name_of(wanted)}. (rule R4)"
        elif wanted in moved:
            reason = sentence(f"{name_of(wanted)} moves on, as a car crossed its line. (rule W6)")
        else:
            reason = f"{name_of(car)} does not end right behind {name_of(wanted)}."
            reason += f" {_why_not_behind(run, car, wanted)}"
        yield Miss(("stuck", car), reason)


def _why_not_behind(run: SceneRun, car: Car, blocker: Blocker) -> str:
    if not (steered := _last_drive(run, car)):
        return _unmoved(car)
    traffic = run.race.game.traffic
    behind = [at for at in range(len(traffic.track.spaces)) if blocker in blockers(at, traffic)]
    refusals = [stop_refusal(steered[0], space, steered[1]) for space in behind]
    if not refusals:
        return sentence(f"{name_of(blocker)} has left the track. (rule R7)")
    if refusals[0] and all(refusals):
        return _cited(refusals[0])
    return f"{name_of(car)} could have been steered there. (rule R3)"


def _piece(name: str, traffic: Traffic) -> Blocker:
    animals = {animal.name: animal for animal in traffic.track.animals}
    return animals.get(name.lower()) or Car(name.lower())


def _cause(run: SceneRun, car: Car) -> str:
    """Whatever held a car back."""
    if not (moves := _moves(run, car)):
        return _unmoved(car)
    if moves[-1].place:
        return "It finished, but later: a card's lines are driven in order. (rule R2)"
    steps = counted(sum(len(move.route.path) for move in moves), "step")
    return _loss(run, car) or f"It had {steps} from that card, and no more. (rule R3)"


def _order(run: SceneRun) -> Iterator[Miss]:
    position = run.race.game.traffic.position
    for first, second in pairwise(run.scene.entry.expect.order):
        if position(first) >= position(second):
            how = "level with" if position(first) == position(second) else "behind"
            reason = f"{name_of(first)} ends {how} {name_of(second)}. {_cause(run, first)}"
            yield Miss(("order",), reason)


def _position(run: SceneRun) -> Iterator[Miss]:
    traffic = run.race.game.traffic
    for car, wanted in run.scene.entry.expect.position.items():
        if (place := worst_position(car, traffic)) <= wanted:
            continue
        nearest = [other for other in traffic.running_order() if other is not car][place - 2]
        how = "level with" if traffic.position(nearest) == traffic.position(car) else "behind"
        reason = f"{name_of(car)} ends {ORDINALS[traffic.position(car) - 1]}, {how} "
        reason += f"{name_of(nearest)}. {_cause(run, car)}"
        yield Miss(("position", car), reason, str(place))


def _cannot(run: SceneRun) -> Iterator[Miss]:
    for car in run.scene.entry.expect.cannot:
        if car not in refusals_shown(run):
            reason = f"{name_of(car)} can stop there." if _moves(run, car) else _unmoved(car)
            yield Miss(("cannot", car), reason)


def _animals(run: SceneRun) -> Iterator[Miss]:
    names = [animal.name for animal in run.scene.board.track.animals]
    for name, number in run.scene.entry.expect.animals.items():
        index = names.index(name.lower())
        perch = run.race.game.traffic.perches[index]
        if perch == perch_index(number):
            continue
        line = f"crossed the {names[index]}'s line"
        if perch == run.race.game_at(run.opening).traffic.perches[index]:
            reason = f"No car {line}, so it stays where it is. (rule W6)"
        elif perch is None:
            reason = f"A car {line}, and with no empty space ahead it left the board. (rule W7)"
        else:
            reason = (
                f"A car {line}, so it went to its next empty space, number {perch + 1}. (rule W7)"
            )
        yield Miss(("animals", name), reason, "'gone'" if perch is None else str(perch + 1))


def _sales(run: SceneRun) -> Iterator[Miss]:
    scene, game = run.scene, run.race.game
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
            owes = ": the winner owes the whole bid. (rule A4)"
            reason = as_text([f"{name_of(car)} costs ", money(price), owes])
            yield Miss(("prices", car), reason, str(price))


def _why_outbid(offer: BidsShown, seat: int, names: tuple[str, ...]) -> str:
    if offer.buyer is None:
        return f"Nobody bid, so {name_of(offer.lot.car)} is set aside. (rule A6)"
    sale = f"{name_of(offer.lot.car)} goes to {names[offer.buyer]}"
    if offer.amounts[seat] == offer.price:
        how = ", which is settled by more lines, then fewer wilds, then the earlier seat. (rule A4)"
        return as_text([f"{sale} in a tie at ", money(offer.price), how])
    beaten = money(offer.amounts[seat]) if offer.amounts[seat] else "a pass"
    return as_text([f"{sale}: ", money(offer.price), " beats ", beaten, ". (rule A4)"])


def _powers(run: SceneRun) -> Iterator[Miss]:
    for name, wanted in run.scene.entry.expect.powers.items():
        if (power := run.race.game.teams.powers[run.scene.seat(name)]) is not wanted:
            yield Miss(("powers", name), f"The power kept is {(power or 'none').title()}.")


def _bets(run: SceneRun) -> Iterator[Miss]:
    game = run.race.game
    latest = {bet.seat: bet for bet in game.bets}
    for name, wanted in run.scene.entry.expect.bet_pays.items():
        if not (bet := latest.get(run.scene.seat(name))):
            yield Miss(
                ("bet_pays", name), "No betting line was crossed, so no bet is made. (rule B1)"
            )
        elif (pays := payouts(bet.number, bet.position, game.rules)) != wanted:
            which = f"A bet on {name_of(bet.car)}, in position {bet.position}"
            reason = as_text([which, ", pays ", money(pays[0]), " if it wins."])
            yield Miss(("bet_pays", name), reason, str(list(pays)))


def _money(run: SceneRun) -> Iterator[Miss]:
    result = run.race.game.result
    for name, wanted in run.scene.entry.expect.money.items():
        if not result:
            yield Miss(("money", name), "The race is not over, so no money is paid yet. (rule E1)")
        elif (score := result.scores[run.scene.seat(name)]).total != wanted:
            sums = [money(score.prizes), " in prizes and ", money(score.winnings), " from bets, "]
            sums += ["less ", money(score.prices), " paid, makes ", money(score.total)]
            reason = as_text([*sums, ", not ", money(wanted), ". (rule E2)"])
            yield Miss(("money", name), reason, str(score.total))
