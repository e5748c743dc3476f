"""What has happened, the money and the cards, and advice on the screen."""

import threading

import pytest

from tests.ui.keyboard import asks, opened, play_until, playing, table_for
from wildride_tui.files.settings.values import Speed
from wildride_tui.rules.decisions import Drive, PlayCard
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.ruleset import Bidding
from wildride_tui.rules.track import FINISH
from wildride_tui.table.saving import SavedTable
from wildride_tui.table.thinking import DaemonThreads
from wildride_tui.ui.race.replay import replay_page

SIZES = [(40, 22), (80, 24), (120, 36), (190, 40)]


def at_turn(players="Ann,Ben,Cy,Di", after=8, **setup):
    table = table_for(players, **setup)
    return play_until(table, lambda game: len(game.played) >= after and asks(PlayCard, 0)(game))


@pytest.mark.parametrize("size", SIZES)
async def test_at_my_turn_i_see_the_finish_that_i_missed(size):
    table = table_for("Ann,Ben,Cy,Di")
    play_until(table, lambda game: game.traffic.places and asks(PlayCard)(game))
    game = table.race.game
    async with playing(table, size=size) as keyboard:
        for _ in range(2):
            text = " ".join(keyboard.text.split())
            assert f"{game.traffic.places[0].title()} won the race" in text
            await keyboard.press("space")


async def test_i_can_step_back_through_those_moves_and_return_without_seeing_a_secret():
    table = at_turn()
    async with playing(table) as keyboard:
        await keyboard.press("space", "right")
        page, choice = keyboard.page, keyboard.chooser.choice
        await keyboard.press("r", "left", "home")
        assert len(keyboard.view.played) == len(table.race.game.played) - 3
        for key in ["right"] * 4 + ["tab", "2", "end"]:
            await keyboard.press(key)
            assert keyboard.view[:4] == (None, (), (), None)
        assert keyboard.view.traffic == table.race.game.traffic
        await keyboard.press("escape")
        assert keyboard.page is page and keyboard.chooser.choice == choice


async def test_a_finish_is_an_occasion():
    def can_win(game):
        return asks(Drive)(game) and game.pending[0].options[0].stop == FINISH

    table = play_until(table_for("Ann,Ben", open_hands=True), can_win)
    drive = table.race.game.pending[0]
    async with opened(lambda: replay_page(lambda: table)) as keyboard:
        assert "won the race" not in keyboard.text
    async with playing(table, speed=Speed.FAST) as keyboard:
        table.answer(drive.seat, drive.options[0])
        await keyboard.until(lambda: keyboard.page.shown.banner and "▀▄▀▄▀▄" in keyboard.text)
        assert "won the race" in keyboard.text
        assert keyboard.view.traffic.places == (drive.car,), "the car that is cheered"


async def test_t_shows_my_bets_only_while_my_hand_is_on_show():
    table = at_turn(after=14)
    assert table.race.game.bets
    async with playing(table, size=(120, 36)) as keyboard:
        shown = []
        for key in ("x", "space", "enter"):
            await keyboard.press(key, "t")
            assert "Speed left on the cards" in keyboard.text
            shown.append("you would have" in keyboard.text or "mine" in keyboard.text)
            await keyboard.press("t")
        assert shown == [False, True, False]


async def test_all_of_t_can_be_reached_on_a_phone():
    async with playing(at_turn("Ann,bot:rookie"), size=(40, 22)) as keyboard:
        await keyboard.press("t")
        assert "Money in $M" in keyboard.text and "Played" not in keyboard.text
        await keyboard.press("pagedown", "pagedown")
        assert "Played" in keyboard.text


async def test_the_hand_can_be_sorted_by_a_car_and_the_highlight_stays_on_its_card():
    table = at_turn("Ann,bot:rookie", after=0)
    car = table.race.game.teams.cars_of(0)[0]
    async with playing(table) as keyboard:
        choice = keyboard.chooser.choice
        await keyboard.press("o")
        speeds = [card.speed_of(car) for card in keyboard.chooser.cards]
        assert speeds == sorted(speeds, reverse=True) and keyboard.chooser.choice == choice


async def test_after_an_undo_the_highlight_is_on_what_was_taken_back():
    table = at_turn("Ann,bot:rookie", after=0, rules={"powers": False})
    async with playing(table) as keyboard:
        while len(keyboard.chooser.choice.card.lines) < 4:
            await keyboard.press("right")
        cursor = keyboard.chooser.cursor
        await keyboard.press("enter", "right", "enter", "u", "u")
        assert keyboard.chooser.cursor == cursor and not keyboard.view.turn


async def test_the_first_hint_says_that_it_costs_the_rating_and_can_be_declined():
    table = at_turn("Ann,bot:rookie")
    async with playing(table) as keyboard:
        await keyboard.press("h")
        assert "not rated" in keyboard.text and "Hint" not in keyboard.text
        await keyboard.press("d")
        await keyboard.until(lambda: keyboard.chooser)
        await keyboard.press("h")
        assert not SavedTable.open(table.slot.path).hinted
        await keyboard.press("h")
        assert SavedTable.open(table.slot.path).hinted
        await keyboard.press("right", "h")
        await keyboard.until(lambda: "Hint" in keyboard.text)


async def test_a_double_press_does_not_take_the_first_hint():
    table = at_turn("Ann,bot:rookie")
    async with playing(table, speed="fast") as keyboard:
        await keyboard.type("h")
        await keyboard.type("h", after=0.15)
        assert not table.hinted


async def test_nobody_is_told_to_pass_the_keyboard_to_themselves():
    async with playing(table_for("Ann,Ben")) as keyboard:
        await keyboard.press("space", "enter")
        assert "Pass the keyboard" in keyboard.text
        await keyboard.press("space", "enter")
        assert keyboard.source.handing_over.seat == 1 and "Pass the keyboard" not in keyboard.text
        assert keyboard.view.hand == ()


async def test_space_and_enter_alone_get_through_a_one_pass_auction():
    table = table_for("Ann,Ben,bot:rookie", rules={"auction": Bidding.ONE_PASS})
    async with playing(table) as keyboard:
        await keyboard.press("space", *["enter"] * 7)
        assert keyboard.source.handing_over.seat == 1 and not keyboard.page.shown.sealed.bids
        await keyboard.press("space", *["enter"] * 7)
        await keyboard.until(lambda: len(table.race.game.auction.offers) >= 6)


async def test_a_game_whose_first_bid_is_forced_is_saved_from_the_start():
    deck = tuple(f"{car} 5" for car in ("red", "blue", "green") * 6)
    table = table_for("A,B,C,D,E,F", rules={"deck": deck}, open_hands=True)
    assert table.race.now
    async with playing(table) as keyboard:
        assert keyboard.app.farewell().startswith("Saved.")


async def test_each_replay_is_opened_only_when_it_is_reached_and_a_bad_one_is_passed_over():
    table, reached = at_turn(), []

    def damaged():
        reached.append("damaged")
        raise WildRideError("Cannot open it.")

    games = lambda: table, damaged, lambda: at_turn(board="savanna-stretch")
    async with opened(lambda: replay_page(*games)) as keyboard:
        assert not reached
        await keyboard.press("n")
        assert "Cannot open it." in keyboard.text
        await keyboard.press("n")
        assert keyboard.view.traffic.track.name == "Savanna Stretch"


def test_the_program_does_not_wait_for_a_thinking_bot():
    assert DaemonThreads().submit(lambda: threading.current_thread().daemon).result(5)


async def test_in_one_pass_each_lot_is_sold_before_the_next_turns_over():
    table = table_for("Ann,Ben", open_hands=True, rules={"auction": Bidding.ONE_PASS})
    play_until(table, lambda game: game.pending[1:] == () and game.sealed_by(1).bids[5:])
    async with playing(table, speed=Speed.FAST) as keyboard:
        shown = keyboard.page.shown
        table.answer(1, 6)
        second = table.race.game.auction.offers[1]
        await keyboard.until(lambda: shown.reveal and shown.reveal.bids == second)
        assert shown.view.auction.offers == table.race.game.auction.offers[:1]


async def test_highlighting_a_stop_previews_the_rest_of_the_card():
    def first_of_many(game):
        return asks(Drive, 0)(game) and game.turn.lines[2:] and game.pending[0].options[1:]

    table = play_until(table_for("Ann,bot:rookie", rules={"powers": False}), first_of_many)
    async with playing(table) as keyboard:
        await keyboard.press("2")
        trails = keyboard.source.scene().trails
        assert len(trails) == len(table.race.game.turn.lines) - 1
        await keyboard.press("d")
        moves = table.race.game_at(table.race.after_last_turn(0)).traffic.cars
        assert all(moves[car] == path[-1] for car, path in trails if path)


async def test_the_news_says_your_and_shows_my_bets_only_while_my_hand_is_on_show():
    async with playing(at_turn(after=14), size=(120, 36)) as keyboard:
        shown = []
        for key in ("x", "space", "enter"):
            await keyboard.press(key)
            shown.append(("your " in keyboard.text.lower(), "Bets: " in keyboard.text))
        assert shown[:2] == [(False, False), (True, True)] and not shown[2][1]


async def test_bots_go_by_their_own_names_and_t_gives_their_levels():
    async with playing(at_turn("Ann,bot:rookie,bot:pro"), size=(120, 36)) as keyboard:
        assert "Coco" in keyboard.text and "Rookie" not in keyboard.text
        await keyboard.take("log and powers")
        assert "Koa plays" in keyboard.text and "Pro " not in keyboard.text
        await keyboard.press("enter", "t")
        assert "Coco rookie" in " ".join(keyboard.text.split())


async def test_a_move_can_be_undone_while_the_car_is_still_driving():
    table = table_for("Ann,bot:rookie")
    play_until(table, lambda game: asks(Drive, 0)(game) and game.pending[0].speed > 4)
    before = table.race.game
    async with playing(table, speed=Speed.SLOW) as keyboard:
        await keyboard.tap("enter")
        await keyboard.until(lambda: keyboard.page.shown.effect.motion)
        await keyboard.press("u")
        assert table.race.game is before and keyboard.view.traffic == before.traffic
        assert keyboard.chooser and not keyboard.page.animator.running
