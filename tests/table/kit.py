"""Tables to test on: a short board of our own, and positions set out by hand."""

from random import Random

from tests.rules.kit import race
from wildride_tui.files.boards.format import BoardFile
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.table.race import Race
from wildride_tui.table.saving import new_game
from wildride_tui.table.seating import seat_players
from wildride_tui.table.table import Table

RULES = load_rules()
LANES = ("left", "middle", "right")
SPRINT = BoardFile.model_validate(
    {
        "format": 1,
        "name": "Sprint",
        "road": [
            {"name": "start", "straight": 4},
            {"name": "neck", "straight": 3, "lanes": ["left", "middle"]},
            {"name": "home", "straight": 5},
        ],
        "grid": [f"start {lane} {row}" for row in (2, 1) for lane in LANES],
        "bet_lines": ["neck 1", "home 2"],
        "ramps": [{"takeoff": "start right 4", "landing": "home right 1", "speed": 5}],
        "animals": [
            {"name": "python", "spaces": [{"space": "neck left 2"}, {"space": "home left 3"}]}
        ],
    }
)


def new_save(players="Ann,Ben,Cy", boards=(SPRINT,), seed=1, rules=None, **options):
    rules = RULES.model_copy(update=rules or {})
    return new_game(seat_players(players.split(",")), boards, rules, seed=seed, **options)


def answer(table, option=0):
    """The first seat that is asked gives one of its options."""
    decision = table.race.game.pending[0]
    table.answer(decision.seat, decision.options[option])


def random_answers(table, seed=0):
    """Plays the game out, pausing after each answer."""
    rng = Random(seed)
    for _ in range(2000):
        if table.finished:
            return
        decision = rng.choice(table.race.game.pending)
        table.answer(decision.seat, rng.choice(decision.options))
        yield
    raise AssertionError("the game never ends")


def table_for(game, players="Ann,Ben", **options):
    return Table(seat_players(players.split(",")), [Race(None, game)], **options)


def racing(card="red 3, blue 2", *args, **kwargs):
    return race(card, *args, red="left 1", blue="right 1", green="middle 1", **kwargs)
