import re
from random import Random

import pytest
from rich.cells import cell_len

from tests.ui.keyboard import asks, play_until, playing, table_for
from wildride_tui.art.targets import CardSpot, RampSpot, SpaceSpot
from wildride_tui.files.settings.values import Speed
from wildride_tui.rules.cards import Card, Line, Power, speed_8
from wildride_tui.rules.decisions import Drive, PlaceBet, PlayCard
from wildride_tui.rules.ruleset import Betting
from wildride_tui.table.local_seats import LocalSeats
from wildride_tui.ui.race.animator import LONGEST_LAG
from wildride_tui.words.text import in_order


def racing(players="Ann,Ben,Cy", **plan):
    return play_until(table_for(players, **plan), asks(PlayCard, 0))


def with_game(table, **changes):
    """Alter the game as it now stands."""
    vars(table.race.game).update(changes)
    return table


async def test_a_held_enter_never_shows_the_next_hand():
    table = racing(rules={"powers": False})
    async with playing(table) as keyboard:
        await keyboard.press("space", *["enter"] * 20)
        assert keyboard.view.seat is None
        assert "Pass the keyboard to" in keyboard.text and "press Space" in keyboard.text
        assert table.race.game.played[-1].seat == 0


@pytest.mark.parametrize("size", [(40, 24), (80, 24), (160, 45)])
async def test_the_hand_goes_face_down_while_everyone_watches_the_driving(size):
    table = play_until(table_for("Ann,Ben,Cy"), lambda g: g.bets_taken and asks(Drive, 0)(g))
    async with playing(table, size=size) as keyboard:
        await keyboard.press("space")
        assert "where does" in keyboard.text and "Bets" not in keyboard.text
        assert not any(isinstance(target, CardSpot) for _, target in keyboard.page.canvas.targets)
        await keyboard.press("space")
        assert keyboard.find(CardSpot(0))
        assert "Bets" in keyboard.text or size == (80, 24), "where the hand needs the news's room"


async def test_the_screen_is_the_same_whatever_the_others_hold():
    screens = []
    for shuffle in (False, True):
        table = racing()
        if shuffle:
            mine, *others = table.race.game.hands
            pool = Random(0).sample(others[0] + others[1], len(others[0] + others[1]))
            with_game(
                table, hands=(mine, tuple(pool[: len(others[0])]), tuple(pool[len(others[0]) :]))
            )
        async with playing(table, size=(160, 45)) as keyboard:
            screens.append([keyboard.page.canvas.rows])
            for key in ("space", "h", "h"):
                await keyboard.press(key)
                screens[-1].append(keyboard.page.canvas.rows)
            await keyboard.take("log and powers")
            screens[-1].append(keyboard.page.canvas.rows)
    assert screens[0] == screens[1]


async def test_an_ordinary_turn_takes_three_keys_and_ends_as_previewed():
    table = racing(rules={"powers": False})
    async with playing(table) as keyboard:
        await keyboard.press("space", "3")
        card, trails = keyboard.chooser.choice.card, keyboard.source.scene().trails
        assert card == in_order(table.race.game.hands[0])[2] and trails
        await keyboard.press("d")
        game = table.race.game
        assert game.played[-1].play.card == card and not game.turn
        assert all(game.traffic.cars[car] == path[-1] for car, path in trails if path)


@pytest.mark.parametrize(
    ("players", "plan"), [("Ann,bot:rookie", {}), ("Ann,Ben", {"open_hands": True})]
)
async def test_there_is_no_hand_over_alone_or_with_open_hands(players, plan):
    table = table_for(players, **plan)
    async with playing(table) as keyboard:
        for _ in range(16):
            assert keyboard.chooser
            await keyboard.press("enter")
        assert table.race.game.played


async def test_the_hand_is_covered_when_a_cunning_player_must_steer():
    table = racing()
    game = table.race.game
    card = speed_8(game.teams.cars_of(1)[0])
    with_game(
        table,
        teams=game.teams.with_power(1, Power.CUNNING),
        hands=((card, *game.hands[0]), *game.hands[1:]),
    )
    game._next_turn(0)
    async with playing(table) as keyboard:
        await keyboard.press("space")
        await keyboard.click(CardSpot(keyboard.chooser.cards.index(card)))
        assert "Ben: being Cunning" in keyboard.text and "Pass the keyboard" not in keyboard.text
        await keyboard.press("space")
        assert keyboard.view.hand == () and not keyboard.source.hand_over.secrets_on_show


async def test_the_last_move_can_be_undone_until_the_next_hand_is_uncovered():
    table = racing(rules={"powers": False})
    async with playing(table) as keyboard:
        await keyboard.press("space", "d")
        done = table.race.now
        await keyboard.press("u")
        assert table.race.now < done
        assert keyboard.source.handing_over.seat == 0, "whoever pressed u must not see Ann's hand"
        await keyboard.press("space", "d", "space", "u")
        assert table.race.now == done and "Nothing to undo" in keyboard.text


async def test_a_drawn_card_is_first_seen_at_the_next_uncovering():
    table = racing("Ann,Ben", rules={"powers": False})
    async with playing(table) as keyboard:
        await keyboard.press("space", "d")
        assert keyboard.view.hand == ()


async def test_each_of_eighteen_cards_is_on_screen_and_two_keys_away():
    table = racing()
    game = table.race.game
    hand = tuple(Random(1).sample(game.rules.deck, 18))
    with_game(table, hands=(hand, *game.hands[1:]))
    game._next_turn(0)
    async with playing(table) as keyboard:
        await keyboard.press("space")
        assert len({keyboard.find(CardSpot(number)) for number in range(18)}) == 18
        await keyboard.press("1", "8")
        assert keyboard.chooser.choice.card == in_order(hand)[17]


async def test_the_route_to_the_highlighted_stop_is_drawn_and_a_digit_picks_another():
    table = play_until(
        table_for("Ann,bot:rookie"), lambda g: asks(Drive, 0)(g) and g.pending[0].options[2:]
    )
    drive = table.race.game.pending[0]
    async with playing(table) as keyboard:
        await keyboard.press("3")
        assert keyboard.source.scene().route == drive.options[2].path
        moment = table.race.now
        await keyboard.press("enter")
        assert table.race.answers[moment].choice == drive.options[2]


async def test_why_not_gives_the_rule_that_closes_a_ramp():
    table = racing("Ann,bot:rookie", rules={"powers": False})
    ramps = table.race.board.track.ramps
    ramp = ramps[-1]

    def slow(game):
        return (
            asks(Drive, 0)(game)
            and game.pending[0].speed < ramp.min_speed
            and game.traffic.front(game.pending[0].car) < game.traffic.track.fronts[ramp.takeoff]
        )

    drive = play_until(table, slow).race.game.pending[0]
    async with playing(table) as keyboard:
        await keyboard.press("w", *["tab"] * len(ramps))
        assert (
            f"has speed {drive.speed} on this card; this ramp needs {ramp.min_speed}"
            in keyboard.text
        )
        await keyboard.press("w")
        assert "where does" in keyboard.text


async def test_hovering_explains_a_ramp_and_an_animal():
    table = racing()
    async with playing(table) as keyboard:
        ramp = table.race.board.track.ramps[1]
        await keyboard.hover(RampSpot(ramp))
        assert f"needs speed {ramp.min_speed}+" in keyboard.text
    table = racing(board="savanna-stretch")
    async with playing(table) as keyboard:
        animal, perch = table.race.game.traffic.animals()[0]
        await keyboard.hover(SpaceSpot(perch.space))
        assert f"{animal.name.title()}: blocks like a car" in keyboard.text


async def test_the_odds_of_each_car_are_shown():
    table = table_for("Ann,bot:rookie", rules={"betting": Betting.ODDS})
    traffic = play_until(table, asks(PlaceBet, 0)).race.game.traffic
    async with playing(table) as keyboard:
        for position in map(traffic.position, traffic.cars):
            assert f" {3 * position}/{2 * position}/{position}" in keyboard.text


async def test_help_opens_at_the_decision_in_hand_and_comes_back():
    async with playing(table_for("Ann,bot:rookie")) as keyboard:
        before = keyboard.text
        await keyboard.press("?")
        assert "Help: The auction" in keyboard.text
        await keyboard.press("escape")
        assert keyboard.text == before


async def test_resizing_loses_nothing_and_a_tiny_window_takes_no_choices():
    table = racing("Ann,bot:rookie")
    async with playing(table) as keyboard:
        await keyboard.press("right")
        before, moment = keyboard.text, table.race.now
        for size, words in [((120, 30), "to go"), ((160, 45), "Aloha Sands"), ((20, 3), "40x22")]:
            await keyboard.pilot.resize_terminal(*size)
            assert words in keyboard.text
        await keyboard.press("enter")
        await keyboard.pilot.resize_terminal(80, 24)
        assert (keyboard.text, table.race.now) == (before, moment)


async def test_a_car_moves_space_by_space_and_any_key_skips():
    table = play_until(
        table_for("Ann,bot:rookie"), lambda g: asks(Drive, 0)(g) and g.pending[0].speed > 4
    )
    async with playing(table, speed=Speed.SLOW) as keyboard:
        page = keyboard.page
        path = keyboard.chooser.choice.path
        await keyboard.tap("enter")
        await keyboard.until(
            lambda: page.shown.effect.motion and page.shown.effect.motion.end in path[1:]
        )
        await keyboard.tap("x")
        assert page.shown.effect.motion is None
        await keyboard.settle()
        assert keyboard.view.traffic == table.race.game.traffic


async def test_names_show_as_typed_and_keep_the_columns():
    names = ["[/]", "[@click=app.quit]x", "山田太郎", "Zoe\u0308", "Ёж"]
    table = table_for(",".join(names))
    play_until(table, asks(PlayCard))
    async with playing(table, size=(120, 36)) as keyboard:
        await keyboard.press("t")
        lines = keyboard.text.splitlines()
        rows = [next(line for line in lines if line.strip().startswith(name[:8])) for name in names]
        paid = [re.search("  +[0-9]+", row.strip()) for row in rows]
        assert len({cell_len(found.string[: found.end()]) for found in paid}) == 1


async def test_a_failing_disk_is_shown_and_the_game_goes_on(tmp_path):
    (tmp_path / "file").touch()
    table = table_for("Ann,bot:rookie", save_path=tmp_path / "file" / "game.json")
    async with playing(table) as keyboard:
        await keyboard.press("enter", "q")
        assert "Not saved" in keyboard.text and table.race.game.auction.offers
        assert "again to leave" in keyboard.text and keyboard.app.is_running


async def test_no_way_out_loses_an_unsaved_game_without_asking(tmp_path):
    (tmp_path / "file").touch()
    for keys in (["?", "q"], ["ctrl+c"], ["m", "up", "enter"]):
        table = table_for("Ann,bot:rookie", save_path=tmp_path / "file" / "game.json")
        async with playing(table) as keyboard:
            await keyboard.press(*keys)
            assert "again to leave" in keyboard.text and "not a folder" in table.warning
            assert keyboard.app.farewell() == "This game could not be saved."


async def test_a_bots_sealed_bet_leaves_a_person_to_think():
    table = play_until(table_for("Ann,Ben,bot:rookie"), asks(PlaceBet))
    local = LocalSeats(table, table.humans)
    local.uncover()
    table.answer(2, table.race.game.decision(2).options[0])
    local.next_events()
    local.advance()
    local.next_step()
    assert local.holder == 0


async def test_drive_all_carries_on_after_a_cunning_player_has_steered():
    table = racing()
    game = table.race.game
    cunning, other = game.teams.cars_of(1)[0], game.teams.cars_of(2)[0]
    card = Card((Line(cunning, 6), Line(other, 6)))
    teams = game.teams._replace(powers=(None, Power.CUNNING, None))
    with_game(table, teams=teams, hands=((card, card, speed_8(other)), *game.hands[1:]))
    game._next_turn(0)
    async with playing(table) as keyboard:
        await keyboard.press("space", str(in_order(game.hands[0]).index(card) + 1), "d")
        assert "Ben: being Cunning" in keyboard.text
        await keyboard.press("d")
        assert table.race.game.turn is None


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
async def test_undo_says_when_it_would_show_the_hand_to_those_watching(size):
    async with playing(racing(), size=size) as keyboard:
        await keyboard.press("space", "enter")
        assert "u undo, reveal" in keyboard.text
        await keyboard.press("space")
        assert "u undo " in keyboard.text


async def test_a_screen_that_is_far_behind_jumps_to_the_present():
    table = play_until(table_for("Ann,Ben"), asks(PlayCard))
    async with playing(table, speed=Speed.SLOW) as keyboard:
        present = table.race.now + LONGEST_LAG + 1
        play_until(table, lambda game: table.race.now >= present)
        await keyboard.settle()
        assert keyboard.view.traffic == table.race.game.traffic
