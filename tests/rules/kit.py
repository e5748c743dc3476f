"""Small tracks and positions, written the way a player would describe them."""

from wildride_tui.files.rule_sets import load_rules, parse_card
from wildride_tui.layout.pieces import Straight
from wildride_tui.layout.road import Road
from wildride_tui.rules.cards import CARS, POWERS, Car
from wildride_tui.rules.deal import Deal, Lot
from wildride_tui.rules.decisions import Play
from wildride_tui.rules.game import Game
from wildride_tui.rules.teams import Teams
from wildride_tui.rules.track import FINISH, Animal, Perch, Ramp, Track
from wildride_tui.rules.traffic import Traffic

BLACK, BLUE, GREEN, ORANGE, RED, YELLOW = CARS
RULES = load_rules().build()
WIDE = Straight("road", 20, (0, 1, 2))
NARROW = Straight("road", 20, (1,))


def space(ids, name):
    """'left 3' is short for 'road left 3'."""
    return ids[name] if name in ids else ids[f"road {name}"]


def track_of(*pieces, ramps=(), animals=None, bet_lines=(), large=()):
    """Each animal's line is the front edge of its space."""
    road = Road(pieces, large)

    def perch(name):
        return Perch(space(road.ids, name), road.spaces[space(road.ids, name)].front)

    return Track(
        "Test",
        road.spaces,
        grid=range(5, -1, -1),
        bet_lines=bet_lines,
        ramps=[Ramp(space(road.ids, a), space(road.ids, b), speed) for a, b, speed in ramps],
        animals=[Animal(name, tuple(map(perch, at))) for name, at in (animals or {}).items()],
    )


def cards(text):
    return tuple(parse_card(card) for card in text.split("/") if card)


def race(card, track=None, *, powers=(None, None), rules=RULES, home=(), owners=None, **at):
    """Seat 0 owns Red and holds `card`; seat 1 owns Blue. Each has two more cards for later."""
    track = track or track_of(WIDE)
    cars = {Car(car): space(track.ids, name) for car, name in at.items()}
    traffic = Traffic.arrange(track, cars, places=home, squeeze=rules.squeeze)
    teams = Teams(owners or {RED: 0, BLUE: 1}, {}, powers)
    return Game.mid_race(
        rules, traffic, teams, [cards(f"{card}/red 1/red 2"), cards("blue 1/blue 2")]
    )


def play(game, **declared):
    """The seat to play plays its first card."""
    seat = game.to_play
    return game.answer(seat, Play(game.hands[seat][0], **declared))


def playing(*args, **kwargs):
    game = race(*args, **kwargs)
    play(game)
    return game


def named(game, stop):
    return "finish" if stop == FINISH else game.traffic.track.names[stop].removeprefix("road ")


def stops(game):
    return {named(game, route.stop) for route in game.pending[0].options}


def route_to(game, name):
    return next(route for route in game.pending[0].options if named(game, route.stop) == name)


def drive(game, *names):
    """Stop each car in turn on these spaces."""
    return [e for name in names for e in game.answer(game.pending[0].seat, route_to(game, name))]


def row(number):
    return {f"{lane} {number}" for lane in ("left", "middle", "right")}


def auction(*hands, grid=CARS):
    """The cars come up as Black, Blue, Green, Orange, Red, Yellow, with the powers in order."""
    lots = tuple(map(Lot, CARS, POWERS))
    return Game(
        track_of(WIDE), RULES, Deal(grid, tuple(map(cards, hands)), ((),) * len(hands), lots)
    )


def bid(game, *bids):
    """One bid for each seat that is asked, '' to pass. Returns the reveal."""
    for call, text in zip(game.pending, bids, strict=True):
        events = game.answer(call.seat, parse_card(text) if text else None)
    return events[0]


def all_pass(game, lots):
    for _ in range(lots):
        bid(game, *[""] * len(game.pending))


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]
