import re
from pathlib import Path

import pytest
from rich.cells import cell_len
from wildride_tui.art.whole_track.surface import Surface

import wildride_tui
from tests.art.kit import generated_board, touching_by_the_rules
from wildride_tui.art.areas import window_on
from wildride_tui.art.ascii import to_ascii
from wildride_tui.art.bars import draw_too_small
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.look import PLAIN, Look
from wildride_tui.art.scene import Motion, Scene
from wildride_tui.art.sprites import animal_pictures
from wildride_tui.art.whole_track.picture import diagram
from wildride_tui.files.boards.library import TOUR_BOARDS, load_board
from wildride_tui.rules.cards import Car
from wildride_tui.rules.track import FINISH
from wildride_tui.rules.traffic import Traffic
from wildride_tui.words.text import car_name, plain, width_of, wrap

BOARDS = [load_board(key).board for key in TOUR_BOARDS]
each_board = pytest.mark.parametrize("board", BOARDS, ids=TOUR_BOARDS)
each_scale = pytest.mark.parametrize("scale", [1, 1.5, 2])
each_way = pytest.mark.parametrize("look", [Look(), Look(ascii=True)], ids=["shaded", "outlined"])


@each_board
@each_scale
@each_way
def test_a_car_covers_its_whole_space_and_no_other(board, scale, look):
    surface = Surface(board, scale, look.outlined)
    for space in range(len(board.track.spaces)):
        scene = Scene(
            Traffic.arrange(board.track, {Car.RED: space}, [None] * len(board.track.animals))
        )
        rows = diagram(board, scene, look, scale).rows
        red = {(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c[2] == Car.RED}
        assert set(surface.inside(space)) <= red <= set(surface.cells.spots[space])
        assert "R" in {rows[y][x][0] for x, y in red}


@each_board
@each_scale
def test_each_space_differs_in_shade_from_all_beside_it(board, scale):
    surface = Surface(board, scale)
    for spot, space in surface.pixels.space_at.items():
        for other in set(surface.pixels.neighbours(spot)) - {space, FINISH}:
            assert surface.shades.get(space) != surface.shades[other], board.track.names[space]


@each_board
@each_scale
@each_way
def test_spaces_touch_on_the_whole_track_exactly_when_they_do_in_the_rules(board, scale, look):
    at = Surface(board, scale, look.outlined).pixels.space_at
    pairs = {
        frozenset((space, at.get(near, space)))
        for (x, y), space in at.items()
        for near in Box(x - 1, y - 1, 3, 3).cells()
    }
    touching = {pair for pair in pairs if len(pair) == 2 and FINISH not in pair}
    assert touching == touching_by_the_rules(board.track)


@each_board
@each_scale
def test_every_shaded_space_has_one_mark_to_count_it_by(board, scale):
    surface, rows = (
        Surface(board, scale),
        diagram(board, Scene(bet_lines=False), Look(), scale).rows,
    )
    for space in set(range(len(board.track.spaces))) - set(board.track.grid):
        marks = [rows[y][x][0] for x, y in surface.inside(space) if rows[y][x][0] in "▸◂▴▾×"]
        assert len(marks) == 1, board.track.names[space]


@each_scale
@each_way
def test_every_animal_is_a_picture_with_its_name_on_each_of_its_spaces(scale, look):
    board = BOARDS[1]
    for index, animal in enumerate(board.track.animals):
        for number, perch in enumerate(animal.perches):
            perches = [None] * index + [number] + [None] * (len(board.track.animals) - index - 1)
            scene = Scene(Traffic.arrange(board.track, {}, perches))
            text = diagram(board, scene, look, scale).plain()
            facing_right = board.road.heading(perch.space)[0] < 0
            pictures = animal_pictures(animal.name, facing_right, look.outlined)[:-3]
            assert any(all(row.strip() in text for row in art) for art in pictures), text
            assert animal.name in text


@each_scale
@each_way
def test_every_space_of_an_odd_board_has_a_place_in_the_picture(scale, look):
    for board in map(generated_board, range(6)):
        loadable = {sample.space for sample in board.road.samples(2, 1)}
        surface = Surface(board, scale, look.outlined)
        assert all(surface.pixels.spots[space] for space in loadable)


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
        for folder in ("art", "ui/race", "ui/menus")
        for p in (package / folder).rglob("*.py")
        for c in p.read_text("utf-8")
    }
    for char in drawn - set("▐▌▘▝▖▞▛▗▚▜▙▟"):  # Those are drawn only where there are half blocks.
        assert char.isascii() or (cell_len(char) == 1 and to_ascii(char) != "?"), char
