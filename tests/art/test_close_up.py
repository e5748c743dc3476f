import re

import pytest

from tests.art.kit import (
    SHIPPED,
    generated_board,
    touching_by_the_rules,
    touching_in_the_picture,
    wrong_borders,
)
from wildride_tui.art.canvas import Box
from wildride_tui.art.close_up.camera import Camera
from wildride_tui.art.close_up.picture import close_up, point_out_of_sight, strip_terrain
from wildride_tui.art.close_up.strip import strip_of
from wildride_tui.art.look import PLAIN, Look
from wildride_tui.art.minimap import small_map
from wildride_tui.art.scene import Scene, Trail
from wildride_tui.art.targets import KeySpot, SpaceSpot
from wildride_tui.rules.cards import CARS, Car
from wildride_tui.rules.traffic import Traffic
from wildride_tui.words.text import LETTERS

ALOHA, SAVANNA = SHIPPED["aloha-sands"], SHIPPED["savanna-stretch"]
BOARDS = SHIPPED | {f"generated {seed}": generated_board(seed) for seed in range(25)}


def whole_strip(track, scene=Scene(), look=PLAIN, pitch=7, rows=1):  # noqa: B008
    strip = strip_of(track, pitch, rows)
    return strip, close_up(strip, scene, look, Box(0, 0, strip.width, strip.height))


@pytest.mark.parametrize("name", BOARDS)
@pytest.mark.parametrize(("pitch", "rows"), [(5, 1), (9, 2)])
def test_spaces_touch_in_the_picture_exactly_when_they_do_in_the_rules(name, pitch, rows):
    track = BOARDS[name].track
    for look in (PLAIN, Look()):
        strip = strip_of(track, pitch, rows)
        terrain = strip_terrain(strip, look, False)
        assert not wrong_borders(terrain.surface, terrain.window(terrain.surface.bounds))
    assert touching_in_the_picture(terrain.surface) == touching_by_the_rules(track)


def test_a_click_anywhere_inside_a_space_finds_it():
    strip = strip_of(SAVANNA.track, 5)
    terrain = strip_terrain(strip, PLAIN, True)
    for space, box in enumerate(strip.boxes[:-1]):
        corners = (box.x, box.y), (box.x + box.width - 1, box.y + box.height - 1)
        assert set(map(terrain.target_at, corners)) == {SpaceSpot(space)}


def test_a_car_tints_the_whole_of_even_a_large_space():
    space = SAVANNA.track.ids["herd left 1"]
    scene = Scene(Traffic.arrange(SAVANNA.track, {Car.RED: space}))
    strip, canvas = whole_strip(SAVANNA.track, scene, Look())
    assert {canvas.cell(*spot)[2] for spot in strip.boxes[space].cells()} == {"red", "trail red"}


def test_ramps_lines_bends_and_animals_are_all_named():
    aloha = whole_strip(ALOHA.track)[1].plain()
    assert all(word in aloha for word in ("4 . .", "5 . .", "6 . .", "bet 1", "bet 2", "~"))
    savanna = whole_strip(SAVANNA.track, Scene(Traffic.arrange(SAVANNA.track, {})))[1].plain()
    assert all(animal.name in savanna for animal in SAVANNA.track.animals)


def test_a_stop_is_not_labelled_like_a_count_and_a_preview_keeps_clear_of_it():
    scene = Scene(stops={7: "#1", 8: "#2"}, trails=(Trail(Car.RED, (8,)),))
    text = whole_strip(ALOHA.track, scene)[1].plain()
    assert "#1" in text and re.search("#2 +r", text)


def test_cars_out_of_sight_are_pointed_to_and_a_click_there_scrolls():
    scene = Scene(Traffic.arrange(ALOHA.track, {Car.RED: 0, Car.BLUE: 50, Car.GREEN: 100}))
    strip = strip_of(ALOHA.track, 7)
    left = strip.boxes[50].x - 20
    canvas = close_up(strip, scene, PLAIN, Box(left, 0, 60, strip.height))
    point_out_of_sight(canvas, strip, scene)
    top = canvas.plain().split("\n")[0]
    assert top.startswith(" < R") and top.endswith("G >") and "B" not in top
    assert canvas.target_at(left + 1, 0) == KeySpot("<")


def test_the_camera_holds_still_while_it_can_and_stays_where_it_is_scrolled():
    strip, camera = strip_of(ALOHA.track, 7), Camera()
    camera.follow(strip, 80, (30, 34))
    start = camera.left
    camera.follow(strip, 80, (31, 34))
    assert camera.left == start
    camera.scroll(1)
    camera.follow(strip, 80, (31, 34))
    assert camera.left == start + 40
    camera.follow(strip, 80, (100, 0))
    assert camera.left < strip.boxes[100].x < camera.left + 80


def test_the_camera_keeps_the_space_beyond_a_moving_car_in_sight():
    strip, camera = strip_of(ALOHA.track, 7), Camera()
    for space in range(80):
        camera.follow(strip, 40, (space,))
        box = strip.boxes[space]
        assert camera.left <= box.x and box.x + box.width + strip.pitch <= camera.left + 40


@pytest.mark.parametrize("size", [(40, 7), (18, 4), (40, 1)])
def test_no_car_hides_another_on_the_small_map(size):
    traffic = Traffic.arrange(ALOHA.track, dict(zip(CARS, ALOHA.track.grid, strict=True)))
    text = small_map(ALOHA, Scene(traffic), PLAIN, size).plain()
    assert all(letter in text for letter in LETTERS.values())
