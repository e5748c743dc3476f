from copy import copy
from itertools import combinations

import pytest

from tests.art.kit import SHIPPED, generated_board, touching_by_the_rules
from wildride_tui.art.canvas import Box
from wildride_tui.art.close_up.camera import Camera
from wildride_tui.art.close_up.picture import close_up, point_out_of_sight
from wildride_tui.art.close_up.strip import strip_of
from wildride_tui.art.look import PLAIN, Look
from wildride_tui.art.minimap import small_map
from wildride_tui.art.scene import Ghost, Scene
from wildride_tui.art.targets import KeySpot, SpaceSpot
from wildride_tui.rules.cards import CARS, Car
from wildride_tui.rules.traffic import Traffic
from wildride_tui.words.text import LETTERS

ALOHA, SAVANNA = SHIPPED["aloha-sands"], SHIPPED["savanna-stretch"]
BOARDS = SHIPPED | {f"generated {seed}": generated_board(seed) for seed in range(25)}


def whole_strip(track, scene=Scene(), look=PLAIN, pitch=7, rows=1):  # noqa: B008
    strip = strip_of(track, pitch, rows)
    return strip, close_up(strip, scene, look, 0, strip.width)


def enclosed(lines, start):
    """The blank cells that can be reached from one, as the eye would find them."""
    found, fresh = set(), [start]
    while fresh:
        x, y = fresh.pop()
        if (x, y) not in found and lines[y][x] == " ":
            found.add((x, y))
            fresh += [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
    return found


@pytest.mark.parametrize("name", BOARDS)
@pytest.mark.parametrize(("pitch", "rows"), [(5, 1), (9, 2)])
def test_spaces_touch_in_the_picture_exactly_when_they_do_in_the_rules(name, pitch, rows):
    track = copy(BOARDS[name].track)
    track.ramps = track.bet_lines = ()
    strip, canvas = whole_strip(track, pitch=pitch, rows=rows)
    lines = [
        row.replace(" bend ", "~~bend").ljust(strip.width) for row in canvas.plain().split("\n")
    ]
    outlines = []
    for space in range(len(track.spaces)):
        inside = enclosed(lines, strip.boxes[space][:2])
        assert inside == set(strip.boxes[space].cells()), "every space has an outline of its own"
        outlines.append({c for x, y in inside for c in Box(x - 1, y - 1, 3, 3).cells()})
    pairs = combinations(range(len(outlines)), 2)
    touching = {frozenset((a, b)) for a, b in pairs if not outlines[a].isdisjoint(outlines[b])}
    assert touching == touching_by_the_rules(track)


def test_a_click_anywhere_inside_a_space_finds_it():
    strip, canvas = whole_strip(SAVANNA.track, pitch=5)
    for space, box in enumerate(strip.boxes[:-1]):
        corners = (box.x, box.y), (box.x + box.width - 1, box.y + box.height - 1)
        assert {canvas.target_at(*corner) for corner in corners} == {SpaceSpot(space)}


def test_a_car_fills_even_a_large_space():
    space = SAVANNA.track.ids["herd left 1"]
    scene = Scene(Traffic.arrange(SAVANNA.track, {Car.RED: space}))
    strip, canvas = whole_strip(SAVANNA.track, scene, Look())
    assert {canvas.rows[y][x][2] for x, y in strip.boxes[space].cells()} == {Car.RED}


def test_ramps_lines_bends_and_animals_are_all_named():
    aloha = whole_strip(ALOHA.track)[1].plain()
    assert all(word in aloha for word in ("ramp 4>", "ramp 5>", "ramp 6>", "bet 2", "bend"))
    savanna = whole_strip(SAVANNA.track, Scene(Traffic.arrange(SAVANNA.track, {})))[1].plain()
    assert all(animal.name in savanna.split("\n")[0] for animal in SAVANNA.track.animals)


def test_a_stop_is_not_labelled_like_a_count_and_a_preview_keeps_clear_of_it():
    scene = Scene(stops={7: "#1", 8: "#2"}, ghosts=(Ghost(Car.RED, 8), Ghost(Car.BLUE, 4, True)))
    text = whole_strip(ALOHA.track, scene)[1].plain()
    assert "#1" in text and "#2" in text and "(b!)" in text and text.count("r") == 4


def test_cars_out_of_sight_are_pointed_to_and_a_click_there_scrolls():
    scene = Scene(Traffic.arrange(ALOHA.track, {Car.RED: 0, Car.BLUE: 50, Car.GREEN: 100}))
    strip = strip_of(ALOHA.track, 7)
    left = strip.boxes[50].x - 20
    canvas = close_up(strip, scene, PLAIN, left, 60)
    point_out_of_sight(canvas, strip, scene)
    foot = canvas.plain().split("\n")[-1]
    assert foot.startswith(" < R") and foot.endswith("G >") and "B" not in foot
    assert canvas.target_at(left + 1, strip.height - 1) == KeySpot("<")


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
