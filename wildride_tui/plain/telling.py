"""What the screen shows in its panels and its log, as sentences. All of it comes from one view."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from wildride_tui.phrases import all_of, counted
from wildride_tui.plain import road
from wildride_tui.plain.speech import card_name, millions, read_aloud
from wildride_tui.rules.cards import CARS, WILD, Car, Card
from wildride_tui.rules.deal import Lot
from wildride_tui.rules.events import AnimalMoved, BidsShown, CarMoved, Event
from wildride_tui.rules.powers import EFFECTS
from wildride_tui.rules.refusals import name_of
from wildride_tui.rules.track import Track
from wildride_tui.rules.view import View
from wildride_tui.table.local_seats import LocalSeats
from wildride_tui.words import standing
from wildride_tui.words.narration import bids_shown, describe_move, list_blockers, narrate
from wildride_tui.words.reading import Unclear
from wildride_tui.words.text import ORDINALS, Words, in_order


def told(event: Event, names: Sequence[str], track: Track) -> Iterator[Words]:
    """In full: the log's line, with the bids that were shown, or where an animal has gone."""
    yield from bids_shown(event, names)
    yield narrate(event, names, track, where=isinstance(event, AnimalMoved))


def news_of(event: Event, view: View, names: Sequence[str], *, brief: bool) -> Words:
    """An event as it happens, less what has been heard already."""
    if isinstance(event, CarMoved):
        return _move_told(event, view)
    line = narrate(event, names, view.traffic.track)
    if isinstance(event, BidsShown) and not brief:
        for seat, amount in enumerate(event.amounts):
            if amount and seat not in (event.buyer, view.seat):
                line = [*line, f" {names[seat]} bid {millions(amount)}."]
    return line


def _move_told(move: CarMoved, view: View) -> Words:
    """A rival that only does what the card says is left out, unless it passes the player."""
    track, passed = view.traffic.track, road.overtaken(move, view.traffic)
    own = road.is_own(move.car, view)
    if view.seat is not None:  # A player hears the order before each card.
        passed = [car for car in passed if road.is_own(car, view) != own]
    wild = view.played[-1].play.card.lines[move.line].car is None
    odd = move.route.lost or move.route.bonus or move.place or move.ramps_jumped(track)
    if not (own or wild or passed or odd):
        return []
    said = describe_move(move, track)
    if not own:
        said = said.removesuffix(f" behind {list_blockers(move.blockers)}")
    if passed and not move.place:
        said += f", passes {road.all_called(passed, view)}"
    return [f"{name_of(move.car)} {said}."]


def lot_line(lot: Lot, view: View, *, brief: bool) -> str:
    grid = ORDINALS[view.traffic.track.grid.index(view.traffic.cars[lot.car])]
    power = f", with {lot.power.title()}" if lot.power else ""
    effect = f" {EFFECTS[lot.power]}" if lot.power and not brief else ""
    return f"{name_of(lot.car)}, {grid} on the grid{power}.{effect}"


def opening(seats: LocalSeats, *, brief: bool) -> Iterator[Words | str]:
    """How things stand as a player sits down, at the start of a race or in the middle of one."""
    table, race, view = seats.table, seats.race, seats.view()
    if not brief:
        yield read_aloud(race.board.about)
    yield f"Players: {all_of(table.names)}."
    yield from seats.opening(table.names)
    if view.result:
        return
    if view.to_play is None:
        yield f"The grid, from the front: {all_of(map(name_of, view.traffic.running_order()))}."
    if view.auction.in_one_pass:
        yield "The lots, in order. You seal a bid for each, and then a limit:"
        yield from (lot_line(lot, view, brief=True) for lot in view.auction.lots)
    if view.auction.offers:
        yield from teams_lines(view, table.names)


def teams_lines(view: View, names: Sequence[str]) -> Iterator[str]:
    for seat, name in enumerate(names):
        cars, power = all_of(map(name_of, view.teams.cars_of(seat))), view.teams.powers[seat]
        yield f"{name}: {cars or 'no car yet'}{f', with {power.title()}' if power else ''}."


def power_lines(view: View, names: Sequence[str]) -> list[str]:
    held = zip(names, view.teams.powers, strict=True)
    lines = [f"{name}: {power.title()}. {EFFECTS[power]}" for name, power in held if power]
    return lines or ["Nobody has a power."]


def hand_speeds(view: View) -> str:
    hand = Counter(view.hand)
    speeds = {name_of(car) if car else WILD: standing.speed_in(hand, car) for car in (*CARS, None)}
    best_first = sorted(speeds, key=speeds.__getitem__, reverse=True)
    return f"Speed in your hand: {', '.join(f'{name} {speeds[name]}' for name in best_first)}."


def numbered_cards(view: View, cards: Sequence[Card]) -> Iterator[str]:
    for number, card in enumerate(in_order(view.hand), 1):
        if card in cards:
            yield f"{number}: {card_name(card)}."


def in_sight(view: View) -> View:
    """Cunning's owner may steer with their hand covered, which is not the same as having none."""
    covered = view.seat is not None and len(view.hand) < view.hand_sizes[view.seat]
    return view._replace(seat=None) if covered else view


def check_uncovered(view: View) -> None:
    if in_sight(view).seat is None:
        raise Unclear("No hand is uncovered.")


def hand_lines(view: View) -> Iterator[str]:
    yield from numbered_cards(view, view.hand)
    yield hand_speeds(view) if view.hand else "You have no cards."


def speed_left(car: Car, view: View) -> str:
    mine, known, unseen = (standing.speed_in(cards, car) for cards in standing.cards_left(view))
    yours = "" if view.seat is None else f"{mine} yours, "
    left = f"Speed left: {yours}{known} known, {unseen} unseen."
    eight = "played" if standing.eight_is_spent(car, view) else "still to come"
    return f"{left} Its 8 is {eight}." if car in view.teams.owners else left


def speed_in_short(car: Car, view: View) -> str:
    mine, *others = (standing.speed_in(cards, car) for cards in standing.cards_left(view))
    return f"Speed left {mine + sum(others)}, yours {mine}."


def speed_lines(view: View, names: Sequence[str]) -> Iterator[str]:
    for car in view.traffic.running_order():
        if car in view.traffic.cars:
            yield f"{name_of(car)}, {road.whose(car, view, names)}. {speed_left(car, view)}"
    for seat, name in enumerate(names):
        if seat != view.seat and (cards := standing.known_cards(view, seat)):
            yield f"{name} holds: {'; '.join(map(card_name, cards))}."


def money_lines(view: View, names: Sequence[str]) -> Iterator[Words | str]:
    if not view.teams.owners:
        yield "Nobody has bought a car yet, and nobody starts with money."
        return
    yield "If the cars finish in this order:"
    scores = standing.scores_in_this_order(view)
    for seat, (team, score) in enumerate(zip(teams_lines(view, names), scores, strict=True)):
        cards = counted(view.hand_sizes[seat] + view.pile_sizes[seat], "card")
        sums = f"Prizes {score.prizes}, paid {score.prices}"
        yield f"{team} {sums}, so {millions(score.prizes - score.prices)}. {cards} left."
    yield from standing.my_bets_section(view).lines
    yield f"The prizes, from 1st place down: {', '.join(map(str, view.rules.prizes))}."
