import pytest

from tests.ui.keyboard import asks, click_on, opened, play_until, playing, table_for
from wildride_tui.art.targets import CardSpot, KeySpot
from wildride_tui.files.settings.values import Speed
from wildride_tui.rules.decisions import PlayCard
from wildride_tui.rules.errors import WildRideError
from wildride_tui.ui.kit.debounce import Press, Slips
from wildride_tui.ui.kit.keys import Care
from wildride_tui.ui.menus.home import HomePage
from wildride_tui.ui.menus.setup import SetupPage

SOLO = "Ann,bot:rookie,bot:rookie"


def answers(table, seat=0):
    return sum(answer.decision.seat == seat for answer in table.race.answers)


async def test_a_second_enter_at_skip_only_skips_and_says_so():
    table = table_for(SOLO)
    async with playing(table, speed=Speed.SLOW) as keyboard:
        await keyboard.type("\r")
        await keyboard.until(lambda: "enter skip" in keyboard.text)
        await keyboard.type("\r")
        await keyboard.settle()
        await keyboard.type("\r", after=0.15)
        await keyboard.until(lambda: "Too quick" in keyboard.text)
        assert answers(table) == 1
        await keyboard.type("\r", after=0.25)
        assert answers(table) == 2


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.INSTANT])
@pytest.mark.parametrize(("key", "wait"), [("\r", 0.5), ("\r", 0.03), ("d", 0.3)])
async def test_a_held_key_gives_two_answers_at_most(key, wait, speed):
    table = play_until(table_for("Ann,Ben", open_hands=True), asks(PlayCard))
    before, turns = len(table.race.answers), len(table.race.game.played)
    async with playing(table, speed=speed) as keyboard:
        await keyboard.hold(key, 2, wait)
    given = len(table.race.game.played) - turns if key == "d" else len(table.race.answers) - before
    assert 1 <= given <= 2


@pytest.mark.parametrize("wait", [0.25, 0.66, 1.2])
async def test_space_held_to_skip_the_reveal_uncovers_no_hand(wait):
    async with playing(table_for("Ann,Ben"), speed=Speed.SLOW) as keyboard:
        await keyboard.press("space", "enter", "space")
        await keyboard.type("\r")
        await keyboard.until(lambda: keyboard.page.shown.reveal)
        await keyboard.hold(" ", 1.5, wait)
        await keyboard.settle()
        assert not keyboard.source.hand_over.secrets_on_show or keyboard.view.seat == 1
        assert keyboard.source.handing_over is not None


def test_enter_then_space_uncovers_nothing_but_a_steady_quick_enter_answers():
    slips = Slips()
    slips.see("Ann's bid", 0)
    slips.note(Press(5, "enter"), Care.ANSWER)
    slips.see("Ben's turn", 5.12)
    assert slips.is_slip(Press(5.13, "space"), Care.GRAVE, instant=False)
    assert slips.is_slip(Press(5.13, cell=(3, 23)), Care.ANSWER, instant=False)
    assert not slips.is_slip(Press(5.25, "enter"), Care.ANSWER, instant=False)


async def test_a_double_click_on_enter_gives_one_answer():
    table = table_for("Ann,Ben,Cy", open_hands=True)
    async with playing(table) as keyboard:
        click = click_on(*keyboard.find(KeySpot("enter")))
        await keyboard.type(click)
        await keyboard.type(click, after=0.3)
        assert len(table.race.answers) == 1
        await keyboard.click(KeySpot("enter"))
        assert len(table.race.answers) == 2


async def test_only_a_plain_left_click_on_one_thing_plays_a_card():
    table = play_until(table_for("Ann,Ben", open_hands=True), asks(PlayCard))
    before = len(table.race.answers)
    async with playing(table) as keyboard:
        await keyboard.hover(CardSpot(1))
        card, other = keyboard.find(CardSpot(1)), keyboard.find(CardSpot(2))
        for button in (1, 2, 4, 8, 16, 128):
            await keyboard.type(click_on(*card, button))
        cell = "".join(chr(33 + part) for part in card)
        await keyboard.type(
            f'\x1b[M"{cell}\x1b[M#{cell}'
        )  # The right button, as old terminals say.
        await keyboard.type(click_on(*card, to=other) + click_on(*other, to=card))
        assert len(table.race.answers) == before
        await keyboard.type(click_on(*card))
        assert len(table.race.answers) > before


async def test_at_instant_speed_space_and_enter_in_turn_are_all_taken():
    table = table_for("Ann,Ben,Cy")
    async with playing(table) as keyboard:
        await keyboard.type(" \r" * 2)
    assert len(table.race.answers) == 2


async def test_a_script_that_waits_for_each_frame_is_not_taken_for_a_held_key():
    table = table_for("Ann,Ben", open_hands=True)
    async with playing(table) as keyboard:
        for gap in (1, 0.4, 0.03, 0.03, 0.03):
            await keyboard.type("\r", after=gap)
    assert len(table.race.answers) == 5


async def test_enter_twice_on_new_game_waits_at_the_set_up():
    async with opened(speed=Speed.NORMAL, last_players=("Ann", "Ben")) as keyboard:
        await keyboard.type("\r")
        await keyboard.type("\r", after=0.15)
        assert isinstance(keyboard.page, SetupPage)


@pytest.mark.parametrize(
    ("before", "care", "slip"),
    [("x", Care.FREE, True), ("enter", Care.ANSWER, True), ("space", Care.GRAVE, False)],
)
def test_a_press_that_lands_as_the_prompt_appears_counts_only_if_typed_ahead(before, care, slip):
    slips = Slips()
    slips.see("animation", 0)
    slips.note(Press(9.7, before), care)
    slips.see("prompt", 10)
    assert slips.is_slip(Press(10.05, "enter"), Care.ANSWER, instant=False) is slip
    assert not slips.is_slip(Press(10.3, "enter"), Care.ANSWER, instant=False)


@pytest.mark.parametrize("sent", ["T", "е"])
async def test_caps_lock_and_another_layout_open_the_money(sent):
    async with playing(table_for(SOLO)) as keyboard:
        await keyboard.type(sent)
        assert "Money and cards" in keyboard.text


async def test_a_key_that_does_nothing_says_why():
    async with opened() as keyboard:
        for sent, why in [("x", "'x' does nothing"), ("\x1bq", "Alt+Q does"), ("ก", "layout")]:
            await keyboard.type(sent)
            assert why in keyboard.text
        await keyboard.type("\x1b[57441;2u")
        assert "layout" in keyboard.text, "A bare Shift is no key."


async def test_names_are_typed_as_they_are_and_backspace_seats_nobody():
    async with opened(SetupPage) as keyboard:
        await keyboard.click("Player 1")
        await keyboard.type("Дшa می\u200cرا\r" + "\x7f" * 20 + "Q\r\x1b[B\x7f")
        await keyboard.click("Start the game")
        assert keyboard.source.table.names == ("Дшa می\u200cرا", "Q", "Rookie")


async def test_a_users_error_inside_a_page_is_shown_as_its_message():
    class Failing(HomePage):
        def show_help(self):
            raise WildRideError("There is no such board.")

    async with opened(Failing) as keyboard:
        await keyboard.type("?")
        assert "There is no such board." in keyboard.text and not keyboard.app.failure
