"""However a shipped board is changed, it is refused properly or it can be drawn and played."""

import re
from random import Random

import pytest

from tests.files.kit import play_at_random, write
from wildride_tui.art.look import PLAIN, Look
from wildride_tui.art.scene import Scene
from wildride_tui.art.whole_track.picture import diagram
from wildride_tui.files.boards.library import read_board
from wildride_tui.files.folders import shipped_folder
from wildride_tui.files.reading.faults import Faulty
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.rules.cards import CARS
from wildride_tui.rules.traffic import Traffic

MUTANTS = 80
ODDITIES = (
    *("", "0", "-1", "1e9", ".nan", "null", "[]", "{}", "[[1, 2]]", "auto", "true", "é"),
    *("&a", "*a", "<<: 1", "? x", "!x", "'", '"\\0"', "\t", "\n", ":", ",", "|", "%", "\ufeff"),
)


def swap(pattern, choose):
    def mutate(text, rng):
        found = list(re.finditer(pattern, text))
        if not found:
            return text
        match = rng.choice(found)
        return text[: match.start()] + choose(rng, match[0], found) + text[match.end() :]

    return mutate


def another(rng, old, found):
    return rng.choice(found)[0]


MUTATIONS = (
    swap(r"\d+", lambda rng, old, found: str(int(old) + rng.choice((-1, 1, 2, 7)))),
    swap(r"left|middle|right", another),
    swap(r"[\w-]+ (left|middle|right) \d", another),
    swap(r"[\w-]+", another),
    swap(r".*\n", another),
    swap(r".*\n", lambda rng, old, found: old * rng.choice((0, 2))),
    swap(r"[\w-]+|\[[^\[\]]*\]|\W", lambda rng, old, found: rng.choice(ODDITIES)),
    swap(
        r"(?<=straight: \d)",
        lambda rng, *_: rng.choice(
            (
                ", spaces: [1, [1, 3], 2]",
                ", stagger: left",
                ", lanes: [left, right]",
                ", curved: on",
            )
        ),
    ),
)


def survives(path, text, rules, seed):
    """Whether the mutant is accepted. Either way, all must go as it should."""
    rng = Random(seed)
    for _ in range(rng.choice((1, 1, 2, 3))):
        text = rng.choice(MUTATIONS)(text, rng)
    try:
        board = read_board(write(path, text)).board
    except Faulty as error:
        assert all(fault.line and str(fault).isprintable() for fault in error.faults)
        return False
    track = board.track
    traffic = Traffic.arrange(track, dict(zip(CARS, track.grid, strict=True)))
    assert diagram(board, Scene(traffic), rng.choice((PLAIN, Look()))).plain()
    assert play_at_random(track, rules, rng.randint(2, 6), seed).winners
    return True


@pytest.mark.parametrize("stock", sorted(shipped_folder().glob("*.yaml")), ids=lambda p: p.stem)
def test_a_changed_board_is_refused_properly_or_plays_to_the_end(path, stock):
    text, rules = stock.read_text("utf-8"), load_rules().build()
    accepted = sum(survives(path, text, rules, seed) for seed in range(MUTANTS))
    assert 0 < accepted < MUTANTS
