import re
from pathlib import Path

import pytest
from rich.cells import cell_len

import wildride_tui
from wildride_tui.art.areas import share_out, window_on
from wildride_tui.art.ascii import to_ascii
from wildride_tui.art.bars import draw_too_small
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.diagram import diagram
from wildride_tui.art.look import PLAIN, Look
from wildride_tui.art.scene import Motion, Scene
from wildride_tui.art.sprites import animal_pictures, car_sizes
from wildride_tui.art.surface import Surface
from wildride_tui.files.boards.library import TOUR_BOARDS, load_board
from wildride_tui.rules.cards import Car
from wildride_tui.rules.track import FINISH
from wildride_tui.rules.traffic import Traffic
from wildride_tui.words.text import car_name, plain, width_of, wrap

BOARDS = [load_board(key).board for key in TOUR_BOARDS]
each_board = pytest.mark.parametrize("board", BOARDS, ids=TOUR_BOARDS)
each_scale = pytest.mark.parametrize("scale", [1, 2])


@each_board
@pytest.mark.parametrize(("size", "scale"), [((80, 24), 1), ((120, 30), 1), ((160, 45), 2)])
def test_the_whole_board_fits_the_window(board, size, scale):
    areas, surface = share_out(*size, board), Surface(board, scale)
    assert areas.scale == scale
    assert surface.width <= areas.track.width and surface.height <= areas.track.height


@each_board
@each_scale
def test_no_car_is_ever_drawn_over_another(board, scale):
    surface, drawn = Surface(board, scale), []
    for space in range(len(board.track.spaces)):
        drawn += surface.box(space, car_sizes(scale, board.road.heading(space))).cells()
    assert len(drawn) == len(set(drawn))


@each_board
def test_each_space_differs_in_shade_from_the_next_in_its_lane(board):
    surface = Surface(board, 1)
    spaces = board.track.spaces
    for space, here in enumerate(spaces):
        for step in board.track.steps[space]:
            if step.to != FINISH and not step.ramp and spaces[step.to].left == here.left:
                assert surface.shades[space] != surface.shades[step.to], here.name


@each_scale
def test_every_animal_is_drawn_in_full_on_each_of_its_spaces(scale):
    board = BOARDS[1]
    for index, animal in enumerate(board.track.animals):
        for number, perch in enumerate(animal.perches):
            perches = [
                number if other == index else None for other in range(len(board.track.animals))
            ]
            text = diagram(
                board, Scene(Traffic.arrange(board.track, {}, perches)), Look(), scale
            ).plain()
            art = animal_pictures(animal.name, board.road.heading(perch.space)[0] < 0)[2 - scale]
            assert all(row.strip() in text for row in art), text
            assert animal.name in text and ("next" in text) == (perch != animal.perches[-1])


def test_ramps_show_their_numbers_and_a_jumping_car_leaves_the_ground():
    board = BOARDS[0]
    empty = diagram(board, Scene(), PLAIN).plain()
    ramp = board.track.ramps[-1]
    for each in board.track.ramps:
        assert re.search(f"{each.min_speed}[>v^]|<{each.min_speed}", empty)

    def row_of_car(part):
        scene = Scene(motion=Motion(Car.RED, ramp.takeoff, ramp.landing, part, airborne=True))
        rows = diagram(board, scene, PLAIN).plain().splitlines()
        return next(y for y, row in enumerate(rows) if "R" in row)

    assert row_of_car(0.5) < row_of_car(0)


def test_a_board_too_big_for_the_window_follows_the_action():
    picture, window = Box(0, 0, 300, 90), Box(0, 0, 80, 15)
    for point in [(5, 5), (150, 40), (152, 41), (299, 89), (0, 0)]:
        moved = window_on(picture, window, point)
        assert moved.holds(*point) and picture.holds(moved.x + 79, moved.y + 14)
        assert point != (152, 41) or moved == window, "a small step must not scroll"
        window = moved


@pytest.mark.parametrize("size", [(79, 24), (40, 5), (20, 2), (9, 3), (5, 1)])
def test_the_too_small_notice_itself_fits(size):
    canvas = Canvas(*size, PLAIN)
    draw_too_small(canvas, (80, 22))
    assert "80x22" in canvas.plain()


def test_wrapping_keeps_every_word_and_never_splits_a_chip():
    words = ["The elephant blocks ", car_name(Car.YELLOW), ", and 山田太郎 laughs."]
    for width in range(9, 30):
        lines = wrap(words, width)
        assert max(map(width_of, lines)) <= width
        assert "".join(map(plain, lines)).replace(" ", "") == plain(words).replace(" ", "")
        assert any("Yellow," in plain(line) for line in lines)


def test_writing_over_half_a_wide_character_keeps_the_row_its_width():
    canvas = Canvas(6, 1, Look())
    canvas.write(0, 0, "山田太郎")
    canvas.write(1, 0, "ab")
    assert canvas.plain() == " ab 太"


def test_ascii_keeps_widths():
    assert to_ascii("Zoë ▸ 山田") == "Zoe > ????"


def test_every_character_in_the_source_is_narrow_and_has_an_ascii_stand_in():
    package = Path(wildride_tui.__file__).parent
    drawn = {
        c
        for folder in ("art", "ui")
        for p in (package / folder).rglob("*.py")
        for c in p.read_text("utf-8")
    }
    for char in drawn - set("▐▌"):  # Those two are drawn only where there are half blocks.
        assert char.isascii() or (cell_len(char) == 1 and to_ascii(char) != "?"), char
