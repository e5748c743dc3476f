"""What a board file can say, and what it may not."""

import pytest

from tests.files.kit import BOARD, OVAL, edit, faults_of, straight_board, write
from wildride_tui.files.boards.advice import warnings
from wildride_tui.files.boards.builder import build_board
from wildride_tui.files.boards.library import read_board
from wildride_tui.files.rule_sets import load_rules
from wildride_tui.rules.errors import WildRideError

WIDE = "name: a, straight: 6"


def track_of(path, text):
    return read_board(write(path, text)).board.track


def steps_from(track, name):
    return {track.names[step.to] for step in track.steps[track.ids[name]]}


def animals(*herd):
    """Each is a list of spaces."""
    entries = (f"- {{name: beast {n}, spaces: [{spaces}]}}\n" for n, spaces in enumerate(herd))
    return "animals:\n" + "".join(entries)


def test_the_lanes_of_a_straight_may_hold_different_numbers_of_spaces(path):
    track = track_of(path, straight_board("name: a, straight: 4, spaces: [2, 3, 4]"))
    assert steps_from(track, "a left 1") == {"a left 2", "a middle 2"}
    assert steps_from(track, "a middle 1") == {"a left 1", "a middle 2", "a right 2"}


def test_the_spaces_of_a_bend_may_differ_in_length(path):
    bend = "name: a, bend: left, lanes: [left, middle], spaces: [2, [3, 1]], radius: 3"
    track = track_of(path, straight_board(bend))
    assert steps_from(track, "a left 1") == {"a left 2", "a middle 1"}


def test_a_space_may_run_on_from_one_piece_into_the_next(path):
    pieces = (f"name: {name}, straight: 2, stagger: [middle]" for name in "ab")
    more = "large_spaces: [{space: a middle 3, through: b middle 1}]"
    track = track_of(path, straight_board(*pieces, more=more))
    assert steps_from(track, "a middle 3") == {"b left 1", "b middle 2", "b right 1"}


def test_a_curved_straight_is_a_bend_to_the_rules(path):
    track = track_of(path, straight_board(f"{WIDE}, curved: true"))
    assert {space.name[0] for space in track.spaces if not space.straight} == {"a"}


def test_a_line_is_named_by_a_piece_a_row_or_a_space_in_any_case(path):
    more = "bet_lines: [Turn 1 MIDDLE 1, turn  1 2.5, turn 1]"
    track = track_of(path, straight_board("name: turn 1, straight: 4, stagger: middle", more=more))
    assert track.bet_lines == (2.5, 4.5, 6)


def test_the_fix_for_an_open_loop_closes_it(path):
    text = edit(BOARD, "straight: 4, stretch: auto", "straight: 4", "stretch: auto", "stretch: 0")
    assert (
        "its start lies 2 units west and 2 units north of its end."
        " To close it, give 'woods' 'stretch: 2' and give 'lane' 'stretch: 2'."
    ) in "".join(map(str, faults_of(path, text)))
    text = edit(
        text, "stretch: 0", "stretch: 2", "woods, straight: 4", "woods, straight: 4, stretch: 2"
    )
    assert read_board(write(path, text)).board.road.gap == (0, 0)


@pytest.mark.parametrize(
    ("old", "new", "fix"),
    [
        ("radius: 2", "radius: 4", "give 'west' 'radius: 4'"),
        ("radius: 2", "radius: 1", "give 'east' 'radius: 2'"),
        ("- {name: back", "# {name: back", "add 'straight: 6, stretch: 1' after"),
    ],
)
def test_the_fix_for_an_open_oval_is_one_that_can_be_made(path, old, new, fix):
    assert fix in "".join(map(str, faults_of(path, edit(OVAL, old, new))))


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("last bend, bend", "last bend, hairpin", 19, "starts heading east and ends heading south"),
        ("loop: true", "loop: false", 13, "this board is not one"),
        ("name: home", "name: Start", 19, "Two pieces are called"),
        ("home, straight: 1", "home", 19, "has no shape"),
        ("home, straight: 1", "home, straight: 1, bend: left", 19, "both a straight and a bend"),
        ("home, straight: 1", "home, straight: 1, radius: 2", 19, "A straight has no 'radius'"),
        ("spaces: [4, 5]", "spaces: [4]", 12, "has 2 lanes, but 'spaces' for 1"),
        ("lanes: [middle],", "lanes: [middle], stagger: [left],", 14, "not open"),
        ("spaces: [1, 2, 3]", "spaces: [9, 2, 3]", 16, "no room to draw 'mill right"),
        ("lanes: [middle],", "lanes: [left],", 13, "'woods right 4' is a dead end"),
        ("lanes: [middle],", "lanes: [left],", 15, "No car can reach 'bank right 1'"),
        (", start right 1]", "]", 24, "The grid has 5 spaces"),
        ("start right 1]", "start left 1]", 24, "the grid has already"),
        ("start right 1]", "meadow right 1]", 24, "List the pole first"),
        ("[meadow 3, woods left 1", "[woods left 1, meadow 3", 25, "not past the one before"),
        ("[meadow 3,", "[start 1,", 25, "behind the pole"),
        ("1, bank]", "1, home]", 25, "is the finish"),
        ("1, bank]", "1, bank, mill]", 25, "4 betting lines"),
        ("1, bank]", "1, bank 9]", 25, "'bank' has 3 rows"),
        ("1, bank]", "1, bnak]", 25, "Did you mean 'bank'?"),
        ("landing: bank left 1", "landing: meadow left 1", 28, "lands behind"),
        ("landing: bank left 1", "landing: bridge left 1", 28, "off the road"),
        ("landing: bank left 1", "landing: bank left 4", 28, "run from 1 to 3"),
        ("landing: bank left 1", "landing: bridge middle 1", 28, "a plain step"),
        (
            "speed: 4}",
            "speed: 4}\n  - {takeoff: woods left 4, landing: bank left 1, speed: 6}",
            29,
            "two ramps",
        ),
        ("{space: meadow left 2}", "{space: start left 2}", 37, "is on the grid"),
        ("{space: meadow left 2}", "{space: woods right 2}", 37, "an animal's space already"),
        ("meadow left 2}", "woods left 2, through: woods middle 2}", 37, "overlaps the one at"),
        ("meadow left 2}", "meadow left 2, through: meadow middle 2}", 37, "cuts through"),
        ("meadow left 2}", "bridge middle 1, through: bank left 1}", 37, "off the road"),
        ("meadow left 2}", "meadow left 2}\n      - {space: meadow left 1}", 38, "is not past"),
        ("line: bank 2", "line: woods 1", 34, "not past the line before it"),
        ("{space: meadow left 2}", "{space: bridge middle 2}", 37, "closed by the zèbre"),
        ("name: zèbre", "name: Elephant", 35, "Two animals"),
    ],
)
def test_a_fault_in_the_track_is_reported_with_its_line_and_a_fix(path, old, new, line, words):
    faults = [fault for fault in faults_of(path, edit(BOARD, old, new)) if words in str(fault)]
    assert faults[0].line == line
    assert faults[0].fix


def test_every_fault_is_reported_at_once(path):
    text = edit(
        BOARD,
        *("about:", "abuot:"),
        *("stagger: [middle]", "stagger: [midle]"),
        *(", start right 1]", "]"),
        *("speed: 4}", "speed: x}\n  - {takeoff: bank left 1, landing: woods left 1, speed: 4}"),
        *("kind: palm", "kind: volcano"),
    )
    assert [fault.line for fault in faults_of(path, text)] == [4, 10, 24, 28, 29, 45]


def test_a_road_may_not_run_over_itself(path):
    turns = [f"name: turn {n}, bend: right, spaces: [1, 2, 3]" for n in range(4)]
    faults = faults_of(path, straight_board(WIDE, *turns))
    assert "'turn 3' runs over 'a'" in "".join(map(str, faults))


def test_the_grid_of_a_loop_starts_the_road(path):
    text = edit(BOARD, "road:\n", "road:\n  - {straight: 1}\n")
    assert "The grid is not at the start" in str(faults_of(path, text)[0])


@pytest.mark.parametrize(
    "herd",
    [
        ["{space: a left 3, through: a middle 3}", "{space: a right 3}"],
        ["{space: a left 3, through: a middle 3}", "{space: a right 4}"],
        ["{space: a left 2}", "{space: a middle 3}", "{space: a right 2}"],
        ["{space: a left 1}, {space: a left 4, through: a middle 4}", "{space: a right 3}"],
    ],
    ids=["abreast", "corner to corner", "three", "later on"],
)
def test_animals_may_not_close_the_road_between_them(path, herd):
    (fault,) = faults_of(path, straight_board(WIDE, more=animals(*herd)))
    assert fault.cause.count("beast") == len(herd)


def test_animals_far_apart_may_not_close_both_sides_of_an_island(path):
    herd = animals("{space: a left 1}", "{space: a right 6}")
    (fault,) = faults_of(path, straight_board(f"{WIDE}, lanes: [left, right]", more=herd))
    assert "closed by the beast 0 on 'a left 1' and the beast 1" in fault.cause


def test_an_animal_may_cross_the_road_since_it_stands_on_one_space_at_a_time(path):
    herd = animals("{space: a left 3, through: a middle 3}, {space: a right 4}")
    assert len(track_of(path, straight_board(WIDE, more=herd)).animals[0].perches) == 2


@pytest.mark.parametrize(
    ("pieces", "words"),
    [
        (["straight: 200"] * 9, "limit of 5,000 spaces"),
        (["straight: 1, stretch: 200"] * 41, "limit of 8,000 units"),
        (["straight: 1, stretch: 200"] * 11, "picture is too large"),
        (["straight: 1"] * 501, "at most 500"),
        (["straight: 1, stretch: 50, spaces: [1, 1, 9]"], "under an eighth of a row"),
    ],
)
def test_a_board_past_a_limit_is_told_the_limit(path, pieces, words):
    assert words in str(faults_of(path, straight_board(*pieces))[0])


def test_animals_past_the_limit_are_told_the_limit(path):
    herd = animals(*[", ".join(["{space: a left 1}"] * 50)] * 11)
    assert "500 at most" in str(faults_of(path, straight_board(WIDE, more=herd))[0])


def test_a_board_that_never_had_a_file_gets_the_same_checks(path):
    file = read_board(write(path, BOARD)).file
    with pytest.raises(WildRideError, match="The grid has 2 spaces"):
        build_board(file.model_copy(update={"grid": file.grid[:2]}))


def test_a_track_too_long_for_the_deck_gets_a_warning(path):
    def advice(rows, rules):
        board = read_board(write(path, straight_board(f"straight: {rows}"))).board
        return "".join(warnings(board, rules))

    rules = load_rules().build()
    assert "deck is too short" not in advice(45, rules)
    assert "deck is too short" in advice(70, rules)
    assert "deck is too short" in advice(45, rules._replace(deck=rules.deck[:24]))


@pytest.mark.parametrize(("speed", "warned"), [(8, False), (9, True)])
def test_a_ramp_draws_a_warning_only_if_no_card_can_jump_it(path, speed, warned):
    ramp = f"ramps: [{{takeoff: run left 1, landing: run left 4, speed: {speed}}}]"
    board = read_board(write(path, straight_board("name: run, straight: 6", more=ramp))).board
    assert ("No card is fast" in " ".join(warnings(board, load_rules().build()))) == warned
