"""A menu under the game's name and a picture of a race: the home screen, and the server's lobby."""

from __future__ import annotations

from wildride_tui.art.banner import BANNER_WIDTH, draw_banner
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.ui.kit.form import FormPage
from wildride_tui.ui.menus.picture import draw_picture

MENU_WIDTH = 34
SIDE_BY_SIDE = 76
"""The width of the name and the menu together."""


def draw_title(canvas: Canvas, menu: FormPage) -> None:
    if canvas.width < SIDE_BY_SIDE + 2:
        _draw_stacked(canvas, menu)
        return
    rows = max(7, min(len(menu.rows()), canvas.height // 2)) + (canvas.height > 24)
    top = draw_picture(canvas, 0, canvas.height - rows - 2)
    x, y = (canvas.width - SIDE_BY_SIDE) // 2, top + 1 + (canvas.height - top - rows - 2) // 2
    below = draw_banner(canvas, x, y)
    _draw_about(canvas, Box(x, below + 1, BANNER_WIDTH + 5, canvas.height - below - 2), menu)
    menu.draw_list(canvas, Box(x + SIDE_BY_SIDE - MENU_WIDTH, y, MENU_WIDTH, rows))


def _draw_stacked(canvas: Canvas, menu: FormPage) -> None:
    """For a narrow window. The picture has whatever the words leave."""
    rows = min(len(menu.rows()), canvas.height - 11)
    top = draw_picture(canvas, 0, canvas.height - rows - 10)
    x = (canvas.width - BANNER_WIDTH) // 2
    y = draw_banner(canvas, x, top + 1) + 1
    menu.draw_list(canvas, Box(x - 2, y, BANNER_WIDTH + 4, rows))
    y += rows + 1
    _draw_about(canvas, Box(x - 1, y, BANNER_WIDTH + 3, canvas.height - y - 1), menu)


def _draw_about(canvas: Canvas, box: Box, menu: FormPage) -> None:
    canvas.write_wrapped(box, menu.problem or menu.row.about, "warning" if menu.problem else "dim")
