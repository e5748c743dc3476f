from pathlib import Path

import pytest
from rich.cells import cell_len

import wildride_tui
from tests.art.kit import (
    SHIPPED,
    generated_board,
    touching_by_the_rules,
    touching_in_the_picture,
    wrong_borders,
)
from wildride_tui.art.animals import animal_sprites
from wildride_tui.art.areas import window_on
from wildride_tui.art.ascii import to_ascii
from wildride_tui.art.bars import draw_too_small
from wildride_tui.art.canvas import Box, Canvas
from wildride_tui.art.look import PLAIN, Look
from wildride_tui.art.road.marks import place_marks
from wildride_tui.art.scene import Motion, Scene
from wildride_tui.art.targets import RampSpot, SpaceSpot
from wildride_tui.art.whole_track.picture import diagram, terrain_of
from wildride_tui.files.boards.library import TOUR_BOARDS, load_board
from wildride_tui.rules.cards import Car
from wildride_tui.rules.traffic import Traffic
from wildride_tui.words.text import car_name, plain, width_of, wrap

BOARDS = [load_board(key).board for key in TOUR_BOARDS]
each_board = pytest.mark.parametrize("board", BOARDS, ids=TOUR_BOARDS)
each_scale = pytest.mark.parametrize("scale", [1, 1.5, 2])
each_way = pytest.mark.parametrize("look", [Look(), Look(ascii=True)], ids=["blocks", "ascii"])


@each_board
@each_scale
@each_way
def test_a_car_keeps_to_its_space_and_tints_all_of_it_where_the_road_is_painted(board, scale, look):
    surface = terrain_of(board, scale, look).surface
    for space in range(len(board.track.spaces)):
        scene = Scene(
            Traffic.arrange(board.track, {Car.RED: space}, [None] * len(board.track.animals))
        )
        rows, papers = diagram(board, scene, look, scale).rows, ("red", "trail red")
        red = {(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c[2] in papers}
        assert red == surface.inside(space) if look.painted else red <= surface.inside(space)
        assert "R" in {rows[y][x][0] for x, y in red}


@each_scale
@each_way
def test_a_border_is_drawn_exactly_where_two_spaces_meet(scale, look):
    for board in (*SHIPPED.values(), *map(generated_board, range(6))):
        terrain = terrain_of(board, scale, look, False)
        empty = terrain.window(Box(0, 0, 4 * board.road.width, 2 * board.road.height))
        assert not wrong_borders(terrain.surface, empty), board.track.name


@pytest.mark.parametrize("name", [*TOUR_BOARDS, "pythons-coil"])
@each_scale
def test_spaces_touch_on_the_whole_track_exactly_when_they_do_in_the_rules(name, scale):
    surface = terrain_of(SHIPPED[name], scale, Look()).surface
    assert touching_in_the_picture(surface) == touching_by_the_rules(surface.track)


@each_board
@each_scale
@each_way
def test_a_click_on_any_cell_of_a_space_finds_it(board, scale, look):
    terrain = terrain_of(board, scale, look)
    for spot, space in terrain.surface.space_at.items():
        assert terrain.target_at(spot) == SpaceSpot(space)


@each_scale
@each_way
def test_every_animal_is_a_picture_with_its_name_on_each_of_its_spaces(scale, look):
    board = BOARDS[1]
    for index, animal in enumerate(board.track.animals):
        for number, perch in enumerate(animal.perches):
            perches = [None] * index + [number] + [None] * (len(board.track.animals) - index - 1)
            scene = Scene(Traffic.arrange(board.track, {}, perches))
            text = diagram(board, scene, look, scale).plain()
            placed = place_marks(terrain_of(board, scale, look), scene)
            (sprite,) = (each.sprite for each in placed if each.mark.space == perch.space)
            facing_right = board.road.heading(perch.space)[0] < 0
            assert sprite in animal_sprites(animal.name, facing_right, look.ascii)[:-3], text
            assert animal.name in text


@each_scale
@each_way
def test_every_space_of_an_odd_board_has_a_place_in_the_picture(scale, look):
    for board in map(generated_board, range(6)):
        loadable = {sample.space for sample in board.road.samples(2, 1)}
        surface = terrain_of(board, scale, look, False).surface
        assert all(map(surface.inside, loadable))


def test_ramps_show_their_numbers_and_a_jumping_car_leaves_the_ground():
    board = BOARDS[0]
    empty, terrain = diagram(board, Scene(), PLAIN), terrain_of(board, 1, PLAIN)
    ramp = board.track.ramps[-1]
    for each in board.track.ramps:
        spots = (spot for spot in terrain.glyphs if terrain.target_at(spot) == RampSpot(each))
        assert str(each.min_speed) in {empty.cell(*spot)[0] for spot in spots}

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
    files = [p for f in ("art", "ui/race", "ui/menus") for p in (package / f).rglob("*.py")]
    # These have pictures of their own for ASCII, which test_marks.py draws.
    twofold = ("animals", "props", "sprites", "tarmac", "ramps", "painter")
    for path in (*files, package / "words/help.py"):
        for char in {char for char in path.read_text("utf-8") if not char.isascii()}:
            assert cell_len(char) == 1, (path, char)
            assert path.stem in twofold or to_ascii(char) != "?", (path, char)
