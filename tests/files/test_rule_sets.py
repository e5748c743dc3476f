import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.files.kit import RULES, SAMPLES, edit, faults_of, play_at_random
from wildride_tui.files.boards.library import read_board
from wildride_tui.files.rule_sets import LARGEST_DECK, RulesFile, load_rules, parse_card
from wildride_tui.rules.cards import CARS
from wildride_tui.rules.errors import WildRideError


def test_a_card_may_be_typed_loosely():
    assert str(parse_card(" Red  6,WILD2, ")) == "red 6, wild 2"


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("", "cannot be read"),
        ("red 6 blue 4", "commas between"),
        ("gren 6", "Did you mean 'green'?"),
        ("red 0", "1 to 9"),
        ("red 10", "1 to 9"),
        ("red 6, red 2", "red twice"),
        (", ".join(["wild 1"] * 7), "7 lines"),
    ],
)
def test_a_card_that_cannot_be_says_why(card, words):
    with pytest.raises(WildRideError) as caught:
        parse_card(card)
    assert words in str(caught.value)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("red 9, yellow 4", "red 9, yelow 4", 8, "Did you mean 'yellow'?"),
        ("deck:\n", "deck:\n" + "  - red 1\n" * 45, 3, "at most 60"),
        (RULES[RULES.index("  - wild 7") - 22 : RULES.index("prizes")], "", 3, "at least 6"),
        ("3, 1, 0]", "3]", 20, "at least 6"),
        ("[15,", "[-15,", 20, "at least 0"),
        ("  - [5, 3, 1]\n", "", 21, "at least 3"),
        ("[5, 3, 1]", "[5, 3]", 23, "at least 3"),
        ("betting: odds", "betting: evens", 29, "standard or odds"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_in_a_rule_set_is_reported_once_with_its_line(path, old, new, line, words):
    (fault,) = faults_of(path, edit(RULES, old, new), load_rules)
    assert words in str(fault)
    assert fault.line == line


@st.composite
def cards(draw):
    names = draw(st.permutations([*CARS, *["wild"] * 6]))[: draw(st.integers(1, 6))]
    return ", ".join(f"{name} {draw(st.integers(1, 9))}" for name in names)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.lists(cards(), min_size=1, max_size=6),
    st.integers(6, LARGEST_DECK),
    st.fixed_dictionaries(dict.fromkeys(("squeeze", "powers", "quick"), st.booleans())),
    st.integers(2, 6),
)
def test_games_end_under_any_rule_set(kinds, size, flags, players):
    deck = (kinds * size)[:size]
    sample = load_rules(SAMPLES / "rules-1.yaml").model_dump()
    rules = RulesFile.model_validate(sample | flags | {"deck": deck}).build()
    track = read_board(SAMPLES / "board-1.yaml").board.track
    assert len(play_at_random(track, rules, players, size).totals) == players
