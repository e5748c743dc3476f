"""The menu, the player and the sandbox, driven by real keys and clicks."""

import pytest

from tests.demos.kit import SAMPLE
from tests.files.kit import write
from tests.ui.keyboard import opened, playing, table_for
from wildride_tui.art.targets import KeySpot, SpaceSpot
from wildride_tui.demos.library import TOPICS, user_demos, user_demos_folder
from wildride_tui.demos.loading import load_demo, load_topic
from wildride_tui.demos.pages import player
from wildride_tui.demos.pages.menu import DemoMenu
from wildride_tui.demos.pages.phases import Phase
from wildride_tui.demos.pages.player import demo_page
from wildride_tui.demos.pages.sandbox import SandboxEditor, sandbox_page
from wildride_tui.demos.scene_run import SceneRun
from wildride_tui.files.boards.library import TEMPLATE
from wildride_tui.files.folders import user_boards_folder
from wildride_tui.files.settings.values import Speed
from wildride_tui.rules.cards import Car
from wildride_tui.words.help import TOPICS as HELP
from wildride_tui.words.text import plain

TASK = 1
PHONE = (40, 22)


def sample(first=0, **how):
    return opened(lambda: demo_page(load_demo(SAMPLE), first), **how)


@pytest.mark.parametrize(("topic", "size"), [*((t, PHONE) for t in TOPICS), ("intro", (80, 24))])
async def test_enter_alone_gets_through_a_demo_and_each_caption_is_whole(topic, size):
    demo, seen = load_topic(topic), set()
    async with opened(lambda: demo_page(demo), size=size) as keyboard:
        page = keyboard.page
        for _ in range(300):
            if keyboard.page is not page:
                break
            page.redraw()
            assert f"{page.source.playlist.number + 1}/{len(demo.scenes)}" in keyboard.text
            assert set(plain(page.source.caption().text).split()) <= set(keyboard.text.split())
            seen.add(page.source.playlist.number)
            page.pressed("enter", None)
        await keyboard.settle()
        assert isinstance(keyboard.page, DemoMenu)
    assert seen == set(range(len(demo.scenes)))


async def test_enter_alone_does_not_solve_a_task():
    demo = load_topic("powers")
    async with opened(lambda: demo_page(demo)) as keyboard:
        page = keyboard.page
        for scene in demo.scenes:
            while keyboard.chooser:
                page.pressed("enter", None)
            assert page.source.phase is (Phase.WRONG if scene.entry.task else Phase.POSITION)
            page.pressed("n", "n")


async def test_a_wrong_try_gets_the_rule_and_a_right_one_praise():
    async with sample(TASK) as keyboard:
        assert "Your turn" in keyboard.text
        slow = [str(card) for card in keyboard.chooser.cards].index("blue 2, red 3")
        await keyboard.press(str(slow + 1), "d")
        assert "Not quite" in keyboard.text
        x, y, _, height = keyboard.page.track.areas.caption
        caption = " ".join(row[x:].strip() for row in keyboard.text.splitlines()[y : y + height])
        assert "Red has speed 3 on this card; this ramp needs 4." in caption
        await keyboard.press("enter", str(2 - slow), "d")
        assert "That's it" in keyboard.text and "That took speed 4." in keyboard.text


async def test_a_try_can_be_undone_and_the_answer_shown():
    async with sample(TASK) as keyboard:
        await keyboard.press("enter", "u")
        assert keyboard.view.turn is None and keyboard.chooser
        await keyboard.press("a")
        assert keyboard.view.traffic == SceneRun(keyboard.source.run.scene).race.game.traffic


async def test_the_mouse_alone_goes_forward_back_and_again():
    async with sample(2, size=(160, 45)) as keyboard:
        await keyboard.click("watch")
        assert "Black is in the way" in keyboard.text
        await keyboard.click("replay")
        assert keyboard.source.phase is Phase.POSITION
        await keyboard.click(KeySpot("n"))
        assert "4/5" in keyboard.text
        await keyboard.click(KeySpot("pageup"))
        assert "3/5" in keyboard.text


async def test_the_last_scene_shows_the_score_sheet_even_in_22_rows():
    async with sample(size=(80, 22)) as keyboard:
        await keyboard.press("end", "enter")
        assert "prizes  9 + bets  8 - paid  4 = $13M" in keyboard.text


async def test_a_move_is_animated_and_enter_skips_it():
    async with sample(TASK, speed=Speed.SLOW) as keyboard:
        await keyboard.press("a")
        assert keyboard.page.animator.running
        await keyboard.press("enter")
        assert keyboard.source.phase is Phase.SHOWN and keyboard.source.playlist.number == TASK


async def test_the_bids_stay_on_show_when_their_turning_over_is_skipped():
    async with opened(lambda: demo_page(load_topic("auction")), speed=Speed.SLOW) as keyboard:
        await keyboard.press("enter", "enter", "x")
        assert "$6M wins" in keyboard.text and "lot 1 of 6" in keyboard.text


async def test_autoplay_does_the_tasks_too_and_stops_at_the_end(monkeypatch):
    monkeypatch.setattr(player, "GLANCE_SECONDS", 0.01)
    monkeypatch.setattr(player, "reading_minutes", lambda text: 0)
    async with sample() as keyboard:
        page = keyboard.page
        await keyboard.take("autoplay")
        await keyboard.until(lambda: not page.source.autoplay)
        assert keyboard.page is page and keyboard.view.result


async def test_help_opens_its_demo_and_esc_comes_back_to_the_game():
    assert {topic.demo for topic in HELP.values()} == {None, *TOPICS} - {"wild-ride"}
    async with playing(table_for("Ann,bot:rookie")) as keyboard:
        game, before = keyboard.page, keyboard.text
        await keyboard.press("?", ".", "enter")
        assert keyboard.source.playlist.demo is load_topic("auction")
        await keyboard.press("escape")
        assert keyboard.page is game and keyboard.text == before


async def test_only_a_first_time_player_is_pointed_to_the_intro():
    async with opened() as keyboard:
        await keyboard.press("enter")
        assert keyboard.source.playlist.demo is load_topic("intro")
        await keyboard.press("escape")
        assert keyboard.page.row.label == "New game"
    async with opened(last_players=("Ann", "Ben")) as keyboard:
        assert keyboard.page.row.label == "New game"
        await keyboard.click("Rules demos")
        assert isinstance(keyboard.page, DemoMenu)


async def test_a_position_is_set_out_played_undone_saved_and_found_in_the_menu():
    async with opened(DemoMenu) as keyboard:
        await keyboard.click("Sandbox")
        page = keyboard.page
        ramp = page.shown.board.track.ramps[0]
        await keyboard.press("5")
        await keyboard.click(SpaceSpot(ramp.takeoff))
        await keyboard.take("card")
        await keyboard.press(*"red 9", "enter", "d", "u")
        assert not page.source.playing and keyboard.view.traffic.cars[Car.RED] == ramp.takeoff
        await keyboard.press("d", "1", "enter")
        await keyboard.take("save")
        assert "jumps" in str(page.shown.log) and "wildride demo sandbox-1" in keyboard.text
        await keyboard.press("escape")
        await keyboard.click("sandbox-1")
        await keyboard.press("enter")
        assert keyboard.view.traffic.cars == page.source.sandbox.position.traffic.cars


async def test_a_faulty_demo_in_the_menu_says_why():
    write(user_demos_folder() / "[b]broken.yaml", "format: 1\ntitle: T\n")
    async with opened(DemoMenu) as keyboard:
        await keyboard.click("[b]broken")
        assert "'scenes' is missing" in keyboard.text


async def test_a_guest_sees_and_writes_none_of_the_hosts_files():
    mine = write(user_demos_folder() / "private.yaml", "format: 1")
    write(user_boards_folder() / "private.yaml", TEMPLATE.read_text("utf-8"))
    async with opened(lambda: DemoMenu(may_save=False)) as keyboard:
        assert "private" not in keyboard.text
        await keyboard.click("Sandbox")
        assert isinstance(keyboard.source, SandboxEditor) and "save" not in keyboard.text
        for _ in range(4):
            await keyboard.take("board")
            assert "save" not in [key.label for key in keyboard.page.offered_keys()]
            assert keyboard.source.sandbox.position.board_name != "private"
    assert user_demos() == [mine]


@pytest.mark.parametrize("typed", ["black 5", "red 3, wild 2"])
async def test_a_card_typed_straight_into_the_picker_is_the_card_that_you_get(typed):
    async with opened(sandbox_page) as keyboard:
        await keyboard.take("card")
        await keyboard.press(*("space" if key == " " else key for key in typed), "enter")
        assert str(keyboard.source.sandbox.position.card) == typed


async def test_a_card_that_cannot_be_is_explained_and_can_be_mended():
    async with opened(sandbox_page, size=PHONE) as keyboard:
        await keyboard.take("card")
        await keyboard.press(*"rde", "space", "5", "enter")
        assert "'red'" in keyboard.text
        await keyboard.press("home", "right", "delete", "right", "d", "enter")
        assert str(keyboard.source.sandbox.position.card) == "red 5"


async def test_taps_alone_set_out_a_position_and_play_it_on_a_phone():
    async with opened(sandbox_page, size=PHONE) as keyboard:
        track = keyboard.page.shown.board.track
        takeoff = track.ramps[0].takeoff
        for target in (SpaceSpot(track.grid[0]), SpaceSpot(takeoff), "squeeze", "pick another"):
            await keyboard.click(target)
        await keyboard.click("K5")
        await keyboard.click(KeySpot("d"))
        await keyboard.click("drive")
        position = keyboard.source.sandbox.position
        assert position.traffic.squeeze and position.reached_by.car_moves()[0].start == takeoff


async def test_z_is_the_close_up_in_the_sandbox_too_and_the_house_rule_is_listed():
    async with opened(sandbox_page) as keyboard:
        await keyboard.press("z")
        assert keyboard.page.track.straight and not keyboard.view.traffic.squeeze
        await keyboard.take("squeeze")
        assert keyboard.view.traffic.squeeze


async def test_the_intro_teaches_the_close_up_the_money_the_recap_and_the_stops():
    tips = " ".join(scene.entry.tip for scene in load_topic("intro").scenes)
    taught = dict(paragraph.split("\t") for paragraph in HELP["keys"].paragraphs)
    assert all(f" {key} " in tips and key in taught for key in "ztr") and "#" in tips
    async with opened(lambda: demo_page(load_topic("intro"), 11)) as keyboard:
        await keyboard.press("t")
        assert "Money and cards" in keyboard.text
