"""What only a real terminal shows of the keyboard and the cursor."""

import sys

from tests.files.kit import edit, write
from tests.pty_driver import DOWN, LEFT, RIGHT
from wildride_tui.files.boards.library import find_board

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


def test_a_watched_board_that_does_not_fit_pans_and_follows_its_file(run, tmp_path):
    path = write(tmp_path / "mine.yaml", find_board("aloha-sands").read_text("utf-8"))
    terminal = run("board", "show", path, "--names", "--watch", size=(100, 30))
    terminal.wait_for("Aloha Sands: 105 spaces")
    assert "aL1" in terminal.text and "kL3" not in terminal.text
    terminal.type(2 * RIGHT + DOWN)
    terminal.wait_for("kL3")
    write(path, edit(path.read_text("utf-8"), "grid:", "gird:"))
    terminal.wait_for("'gird'")
    assert "kL3" in terminal.text
    terminal.type("\x03")
    assert terminal.wait_for_exit() == 0
