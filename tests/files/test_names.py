import pytest

from wildride_tui.files.names import name_key
from wildride_tui.table.seating import seat_players


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("O'Neil", "o’neil"),
        ("O'Neil", "O´NEIL"),
        ("O'Neil", "OʼNeil"),
        ("Mary-Jo", "Mary‑Jo"),
        ("Ann Lee", "Ann\u00a0 Lee"),
        ("Ann", "A\u200dnn\ufe0f"),
        ("Ann", "Ann\u3164"),
        ("Ann", "Ａｎｎ"),
        ("Işık", "IŞIK"),
        ("İpek", "ipek"),
        ("Strauß", "STRAUSS"),
        ("Zoë", "Zoe\u0308"),
        ("Zoë", "Zoe\u200d\u0308"),
    ],
)
def test_a_name_is_the_same_whatever_the_keyboard_does_to_it(one, other):
    assert name_key(one) == name_key(other)


@pytest.mark.parametrize(("one", "other"), [("Zoe", "Zoë"), ("René", "Rene"), ("Ann", "Anna")])
def test_an_accent_or_a_letter_makes_another_name(one, other):
    assert name_key(one) != name_key(other)


def test_a_list_of_players_may_still_hold_names_that_differ_by_an_apostrophe():
    assert [player.name for player in seat_players(["O'Neil", "O’Neil"])] == ["O'Neil", "O’Neil"]
