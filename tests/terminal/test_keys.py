"""What only a real terminal shows of the keyboard and the cursor."""

import sys

from tests.pty_driver import DOWN, LEFT

FAILING = """
from wildride_tui.cli import main
from wildride_tui.rules.errors import WildRideError
from wildride_tui.ui.menus.home import HomePage

def fail(page, canvas):
    raise WildRideError("The board has gone.")

HomePage.draw = fail
main()
"""


def under_the_cursor(terminal):
    cursor = terminal.screen.cursor
    assert not cursor.hidden
    return "".join(cell.data for cell in terminal.cells[cursor.y][cursor.x :])


def test_the_cursor_follows_the_highlight_and_the_caret_and_ctrl_l_repaints(run):
    terminal = run("play")
    terminal.wait_for("Start the game")
    assert under_the_cursor(terminal).startswith("▸ Start the game")
    assert b"\x1b[>" not in terminal.sent, "Kitty's keyboard protocol must stay off."
    while "Seat 1" not in under_the_cursor(terminal):
        terminal.press(DOWN)
    terminal.type(f"アイウ{LEFT}")
    terminal.wait_until(lambda: "アイウ" in terminal.text and not terminal.screen.cursor.hidden)
    terminal.wait_until(lambda: under_the_cursor(terminal).startswith("ウ"))
    before = terminal.text
    terminal.screen.erase_in_display(2)
    terminal.press("\x0c")
    assert terminal.text == before


def test_a_users_error_that_ends_a_page_is_no_crash(run):
    terminal = run(program=(sys.executable, "-c", FAILING))
    assert terminal.wait_for_exit() == 1
    assert terminal.restored and "crashed" not in terminal.parting_words
    assert "The board has gone." in terminal.parting_words
