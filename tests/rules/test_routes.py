"""`routes` and `why_not` against a walk of every path, which knows only the spaces' edges."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rules.kit import NARROW, RED, track_of
from wildride_tui.layout.pieces import Bend, Straight
from wildride_tui.rules.cards import CARS
from wildride_tui.rules.decisions import Drive
from wildride_tui.rules.movement import routes
from wildride_tui.rules.powers import AGGRESSIVE_BONUS, DETERMINED_BONUS
from wildride_tui.rules.track import FINISH
from wildride_tui.rules.traffic import Traffic
from wildride_tui.rules.why_not import stop_refusal

TRACK = track_of(
    Straight("road", 4, (0, 1, 2), stagger=(1,)),
    Bend("bend", 1, 1, (1, 2), (3, 2), 1),
    Straight("exit", 4, (0, 1, 2)),
    ramps=[("left 2", "exit left 1", 3), ("right 3", "bend right 2", 2), ("left 1", "right 4", 2)],
    animals={"elephant": ["exit left 2"]},
    large=[("exit left 2", "exit middle 3")],
)
SPACES = TRACK.spaces
FREE = [space for space in range(len(SPACES)) if space != TRACK.animals[0].perches[0].space]
SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=200)
BONUSES = [None, AGGRESSIVE_BONUS, DETERMINED_BONUS]
positions = st.builds(
    lambda spaces, perch, squeeze: Traffic.arrange(
        TRACK, dict(zip(CARS, spaces, strict=True)), [perch], squeeze=squeeze
    ),
    st.lists(st.sampled_from(FREE), min_size=6, max_size=6, unique=True),
    st.sampled_from([0, None]),
    st.booleans(),
)


def next_spaces(at, speed, taken, squeeze):
    here = SPACES[at]
    found = [r.landing for r in TRACK.ramps if r.takeoff == at and speed >= r.min_speed]
    for to, there in enumerate(SPACES):
        gap = max(there.left - here.right, here.left - there.right)
        if gap <= 1 and there.back <= here.front < there.front:
            edge = max(here.left, there.left)
            at_the_corner = [
                other
                for other in map(SPACES.__getitem__, taken)
                if edge in (other.left, other.right + 1) and here.front in (other.back, other.front)
            ]
            if squeeze or gap < 1 or there.back < here.front or len(at_the_corner) < 2:
                found.append(to)
    return [to for to in found if to not in taken] + [FINISH] * (here.front == TRACK.length)


def legal_paths(car, speed, traffic, bonus):
    """Each path, with the bonus that it claims."""
    taken = {space for space in range(len(SPACES)) if traffic.at(space) not in (None, car)}
    steps = {at: next_spaces(at, speed, taken, traffic.squeeze) for at in range(len(SPACES))}

    def walk(path, left, straights_only=False):
        at = path[-1] if path else traffic.cars[car]
        ahead = [to for to in steps.get(at, ()) if TRACK.straight[to] or not straights_only]
        if not left or not ahead:
            return [path]
        return [whole for to in ahead for whole in walk((*path, to), left - 1, straights_only)]

    paths = {(path, 0) for path in walk((), speed)}
    for path, _ in list(paths) if bonus else ():
        on_straights = all(TRACK.straight[space] for space in path)
        if len(path) == speed and (on_straights or not bonus.straights_only):
            paths |= {(longer, bonus.steps) for longer in walk(path, *bonus)}
    return paths


@pytest.mark.parametrize("bonus", BONUSES)
@SEEDED
@given(positions, st.integers(1, 6))
def test_i_am_offered_every_legal_stop_and_no_other(bonus, traffic, speed):
    paths, start = legal_paths(RED, speed, traffic, bonus), traffic.cars[RED]
    offered = routes(RED, speed, traffic, bonus)
    assert sorted(r.stop for r in offered) == sorted({(start, *path)[-1] for path, _ in paths})
    for route in offered:
        assert (route.path, route.bonus) in paths
        assert route.stop == (start, *route.path)[-1]


@SEEDED
@given(positions, st.integers(1, 8), st.sampled_from(BONUSES))
def test_there_is_a_reason_against_exactly_the_spaces_where_i_cannot_stop(traffic, speed, bonus):
    drive = Drive(0, routes(RED, speed, traffic, bonus), 0, speed, RED, bonus)
    for space in TRACK.ids.values():
        refusal = stop_refusal(drive, space, traffic)
        assert (refusal is None) == any(route.stop == space for route in drive.options)
        assert getattr(refusal, "movement_left", 1) > 0
        assert getattr(refusal, "steps", 1) > getattr(refusal, "movement", 0)


def test_a_large_space_that_reaches_into_a_bend_is_no_straight():
    bend = Bend("turn", 1, 1, (1,), (2,), 2)
    track = track_of(NARROW, bend, large=[("road middle 20", "turn middle 1")])
    assert not track.straight[track.ids["road middle 20"]]
