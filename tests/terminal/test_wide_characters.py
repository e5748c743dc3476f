"""A change beside a wide character lands in the right column, as the terminal shows it."""

import sys

import pytest

TWO_FRAMES = """
import sys
from wildride_tui.features import LocalFeatures
from wildride_tui.ui.kit.keys import Key
from wildride_tui.ui.kit.page import Page
from wildride_tui.ui.kit.terminal import run_here
from wildride_tui.words.text import Span

class Scores(Page):
    rows = [(sys.argv[1], "11"), (sys.argv[2], "22")]

    def draw(self, canvas):
        name, score = self.rows[0]
        canvas.write(0, 0, [Span(name, "red")])
        canvas.write(10, 0, [Span(score, "blue")])

    def offered_keys(self):
        return [Key("n", "next", self.rows.reverse)]

run_here(Scores, LocalFeatures(), {})
"""


@pytest.mark.parametrize(("old", "new"), [("名前", "田中"), ("名前", "a名b"), ("田中", "Ann")])
def test_a_row_with_wide_characters_changes_as_if_drawn_afresh(run, old, new):
    terminal = run(old, new, program=(sys.executable, "-c", TWO_FRAMES))
    terminal.wait_for("11")
    terminal.type("n")
    terminal.wait_for("22")
    row = [cell.data for cell in terminal.cells[0]]
    assert "".join(row).split() == [new, "22"] and row[10:12] == ["2", "2"]
