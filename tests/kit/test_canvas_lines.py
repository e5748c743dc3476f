from random import Random

import pyte
import pytest

from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.lists import place_cursor
from wildride_tui.art.look import Look
from wildride_tui.art.palettes import PALETTES
from wildride_tui.ui.kit.painter import Painter
from wildride_tui.words.text import Span

ROLES = ["text", "panel", "focus", "red", "dim"]


def seen(frames):
    """A blank's ink cannot be seen."""
    screen = pyte.Screen(20, 4)
    pyte.Stream(screen).feed("\x1b[?7l" + frames)
    cells = [screen.buffer[y][x] for y in range(4) for x in range(20)]
    looks = [cell._replace(fg="", bold=False) if cell.data == " " else cell for cell in cells]
    return looks, screen.cursor.x, screen.cursor.y, screen.cursor.hidden


@pytest.mark.parametrize("palette", PALETTES.values(), ids=PALETTES)
def test_the_changes_add_up_to_the_whole_picture(palette):
    rng, painter, canvas, sent = Random(1), Painter(), Canvas(20, 4, Look(palette)), ""
    for _ in range(25):
        canvas = canvas.copy()
        canvas.targets = []
        text = rng.choice(["a b", "名前", "▀▀ ▀", "   ", "é▸"])
        span = Span(text, rng.choice(ROLES), rng.choice(ROLES), rng.random() < 0.5)
        canvas.write(rng.randrange(-1, 20), rng.randrange(4), [span])
        if rng.random() < 0.5:
            place_cursor(canvas, rng.randrange(20), rng.randrange(4))
        sent += painter.frame(canvas)
        assert seen(sent) == seen(Painter().frame(canvas))


def test_a_whole_frame_has_the_palettes_colours_and_puts_the_cursor_on_the_highlight():
    canvas = Canvas(20, 4, Look())
    canvas.write(3, 1, [Span("R", "on red", "red", True)])
    place_cursor(canvas, 3, 1)
    cells, *cursor = seen(Painter().frame(canvas))
    assert cells[23][:4] == ("R", "ffffff", "d70000", True) and cursor == [3, 1, False]


def test_only_what_changed_is_sent():
    painter, canvas = Painter(), Canvas(200, 50, Look())
    canvas.write(0, 20, "unchanged")
    painter.frame(canvas)
    assert painter.frame(canvas.copy()) == ""
    changed = canvas.copy()
    changed.fill(Box(190, 20, 2, 1), "red")
    assert len(painter.frame(changed)) < 40


def test_a_phrase_is_sent_whole_though_part_of_it_was_there():
    painter, before, after = Painter(), Canvas(20, 4, Look()), Canvas(20, 4, Look())
    before.write(0, 0, "First results")
    after.write(0, 0, "Final results")
    painter.frame(before)
    assert "Final results" in painter.frame(after)
