import pytest

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.look import Look
from wildride_tui.art.targets import CursorSpot
from wildride_tui.rules.errors import WildRideError
from wildride_tui.ui.kit.text_field import TextField


def typed(field, keys):
    for key in keys.split():
        field.pressed(key, key if len(key) == 1 else None)
    return f"{field.text[: field.caret]}|{field.text[field.caret :]}"


def drawn(field, width):
    canvas = Canvas(width + 5, 1, Look())
    field.draw(canvas, Box(0, 0, width, 1))
    return canvas, next(
        box.x for box, target in canvas.targets if target == CursorSpot(in_text=True)
    )


@pytest.mark.parametrize(
    ("text", "keys", "result"),
    [
        ("Ann", "left left x", "Ax|nn"),
        ("Ann", "home delete end backspace", "n|"),
        ("Ann Lee  ", "ctrl+w", "Ann |"),
        ("Ann Lee", "left ctrl+u", "|e"),
        ("Ann Lee", "home ctrl+right ctrl+k", "Ann|"),
        ("", "backspace delete left right", "|"),
        ("Zoe\u0308", "backspace", "Zo|"),
        ("e\u0301a", "home right x", "e\u0301x|a"),
        ("", "م ی \u200c ر", "می\u200cر|"),
    ],
)
def test_the_usual_keys_edit(text, keys, result):
    assert typed(TextField(text), keys) == result


def test_typing_replaces_a_suggestion_and_other_keys_edit_it():
    assert typed(TextField("Player 1", replacing=True), "A l") == "Al|"
    assert typed(TextField("Player 1", replacing=True), "backspace 2") == "Player 2|"


def test_a_paste_loses_its_control_codes_and_stops_at_the_limit():
    field = TextField("<>", longest=9)
    typed(field, "left")
    with pytest.raises(WildRideError, match="That was cut"):
        field.insert("a\x1b\r\nb\tcdefghij\n")
    assert field.text == "<a b cde>"


@pytest.mark.parametrize("text", ["abcdefghijklmnopqrstuvwxyz", "あいうえおかきくけこさしすせそ"])
def test_long_text_scrolls_and_the_cursor_stays_on_the_caret(text):
    field = TextField(text)
    for key in ["left"] * len(text) + ["right"] * len(text):
        typed(field, key)
        canvas, x = drawn(field, 10)
        assert x < 10 and "…" in canvas.plain()
        assert canvas.rows[0][x][0] in (text[field.caret : field.caret + 1] or " ", "…")
        assert all(cell[0] == " " for cell in canvas.rows[0][10:])


def test_a_tap_moves_the_caret():
    field = TextField("名前です")
    drawn(field, 20)[0].target_at(5, 0).action()
    assert typed(field, "x") == "名前x|です"
