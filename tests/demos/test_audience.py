"""A demo is laid out for an audience, and a clicker drives it."""

from copy import copy
from itertools import count

import pytest

from tests.demos.kit import every_scene, scene_called
from tests.ui.keyboard import opened
from wildride_tui.art.areas import Needs
from wildride_tui.art.whole_track.raster import grid_of, window_round
from wildride_tui.demos.loading import load_topic
from wildride_tui.demos.pages.layout import share_for
from wildride_tui.demos.pages.menu import DemoMenu
from wildride_tui.demos.pages.phases import Phase
from wildride_tui.demos.pages.player import demo_page
from wildride_tui.demos.scene_run import VIEWER, SceneRun
from wildride_tui.demos.subject import subject_of
from wildride_tui.puzzles.grades import Grade
from wildride_tui.puzzles.pages.playlist import puzzle_page
from wildride_tui.puzzles.streak import StreakKeeper
from wildride_tui.puzzles.supply import Order, make_puzzle
from wildride_tui.rules.cards import Car
from wildride_tui.rules.decisions import Drive
from wildride_tui.rules.track import FINISH
from wildride_tui.rules.traffic import Traffic


def showing(topic, number=0, size=(100, 30)):
    return opened(lambda: demo_page(load_topic(topic), number), size=size)


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (190, 50)])
def test_the_road_fills_the_window_and_all_that_happens_is_in_sight(size):
    for scene in (scene for scene in every_scene() if not scene.entry.lots):
        subject, road = subject_of(scene), scene.board.road
        areas = share_for(scene, subject, *size, scene.board, Needs())
        assert areas.track.height >= size[1] - (11 if scene.entry.task else 9), scene.entry.title
        window, grid = (
            window_round(road, areas.scale, subject.spaces, areas.track),
            grid_of(road, areas.scale),
        )
        for x, y in map(road.centre, subject.spaces):
            assert window.holds(int(x * grid.unit), int(grid.row_at(y))), scene.entry.title


async def test_the_expansion_is_drawn_large_with_no_standings_and_no_bets():
    async with showing("wild-ride", 1) as keyboard:
        areas = keyboard.page.track.areas
        assert (areas.scale, areas.hand_area.height) == (4, 1) and areas.track.height >= 23
        assert "landing" in keyboard.text and "Orange 4" in keyboard.text
        assert "to go" not in keyboard.text and "bet 2" not in keyboard.text
    async with showing("intro", 7) as keyboard:
        assert "to go" in keyboard.text and "bet 1" in keyboard.text


def test_what_a_caption_names_is_picked_out():
    scene = scene_called("wild-ride", "It moves on after the turn")
    traffic, named_in = scene.start.traffic, subject_of(scene).named_in
    elephant = next(perch.space for each, perch in traffic.animals() if each.name == "elephant")
    assert named_in("Blue meets the elephant.", traffic) == {traffic.cars[Car.BLUE], elephant}
    odd = traffic.track.animals[0]._replace(name="big cat (x")
    strange = Traffic.arrange(copy(traffic.track), {})
    strange.track.animals = (odd,)
    assert named_in("A big cat (x!", Traffic.arrange(strange.track, {})) == {odd.perches[0].space}
    assert not named_in("A yellowish blur, and a ramp that is elsewhere.", traffic)


@pytest.mark.parametrize(
    ("on", "back"), [("pagedown", "pageup"), ("right", "left"), ("down", "up")]
)
async def test_a_clicker_plays_every_move_and_never_leaves(on, back):
    async with showing("wild-ride") as keyboard:
        source, seen = keyboard.source, []
        for _ in range(13):
            seen.append((source.playlist.number, source.phase))
            await keyboard.press(on)
        assert seen[:12] == [(n, p) for n in range(6) for p in (Phase.POSITION, Phase.SHOWN)]
        await keyboard.press(back)
        assert keyboard.source is source and (source.playlist.number, source.phase) == seen[10]
        await keyboard.press(back)
        assert source.playlist.number == 4


async def test_words_on_the_road_are_whole_and_z_is_not_remembered():
    async with showing("wild-ride", size=(80, 24)) as keyboard:
        for number in (4, 5, 5, 6):
            assert f"needs {number}" in keyboard.text
            assert keyboard.text.count("-off") == keyboard.text.count("take-off")
            await keyboard.press("n")
        assert keyboard.text.count("line") == keyboard.text.count("elephant's line")
        await keyboard.press("n")
        assert "elephant's line" in keyboard.text
        await keyboard.press("z")
        assert keyboard.page.track.straight and not keyboard.app.settings.close_up


async def test_after_a_wrong_try_an_arrow_neither_tells_nor_leaves():
    async with showing("intro", 8) as keyboard:
        await keyboard.press("d", "right", "left")
        assert (keyboard.source.playlist.number, keyboard.source.phase) == (8, Phase.WRONG)


async def test_the_expansion_stands_beside_the_intro():
    async with opened(DemoMenu) as keyboard:
        await keyboard.press("down", "enter")
        assert keyboard.source.playlist.demo is load_topic("wild-ride")


@pytest.mark.parametrize("scene", [s for s in every_scene() if s.entry.task and not s.entry.lots])
def test_every_first_stop_that_a_task_offers_is_in_the_picture(scene):
    spaces, run = set(subject_of(scene).spaces), SceneRun(scene, [VIEWER])
    for choice in run.asked.options:
        run.answer(choice)
        if isinstance(drive := run.asked, Drive) and not run.race.game.turn.moves:
            assert {route.stop for route in drive.options} - {FINISH} <= spaces
        run.undo()


async def test_a_puzzle_always_has_the_running_order():
    puzzle = next(
        each
        for each in (make_puzzle(Order(Grade.EASY, seed)) for seed in count())
        if not subject_of(each.demo.scenes[0]).standings
    )
    async with opened(lambda: puzzle_page(puzzle, StreakKeeper())) as keyboard:
        assert "to go" in keyboard.text
