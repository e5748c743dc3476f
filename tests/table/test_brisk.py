"""Brisk steering, Cunning with hands covered, and playing the end out."""

import pytest

from tests.moments import asked, played_game, save_at
from tests.table.kit import answer, racing, table_for
from tests.table.test_local_seats import catch_up
from tests.ui.keyboard import opened, playing
from tools.benchmarks.asking import play
from wildride_tui.actions.race import offer_to_play_out
from wildride_tui.files.boards.library import TOUR_BOARDS
from wildride_tui.files.saves.format import Player
from wildride_tui.files.settings.values import Steering
from wildride_tui.rules.bets import Bet
from wildride_tui.rules.cards import Car, Power
from wildride_tui.rules.decisions import Drive, NameCar, PlayCard
from wildride_tui.rules.errors import WildRideError
from wildride_tui.table.local_seats import LocalSeats
from wildride_tui.table.saving import SavedTable
from wildride_tui.table.steps import Ask, HandOver, Wait
from wildride_tui.ui.menus.setup import SetupPage
from wildride_tui.words.stakes import at_stake
from wildride_tui.words.text import plain

ANN, BEN = 0, 1
FRIENDS = ("Ann", "Ben", "Cy")


def after_the_card(game, brisk=(ANN,), by_hand=False, **options):
    table = table_for(game, brisk=brisk)
    local = LocalSeats(table, table.humans, **options)
    local.uncover()
    if by_hand:
        local.steer_by_hand()
    local.answer(local.view().decision.options[0])
    catch_up(local)
    return local


def test_on_an_open_road_the_plan_drives_the_whole_card():
    local = after_the_card(racing())
    assert local.next_step() == HandOver(BEN, passing=True)


def test_it_is_each_players_own_choice():
    assert after_the_card(racing(), brisk=[BEN]).next_step() == Ask(ANN)


def test_a_wild_is_asked():
    assert isinstance(after_the_card(racing("wild 3")).view().decision, NameCar)


def test_a_card_can_be_steered_by_hand():
    local = after_the_card(racing(), by_hand=True)
    for _ in range(2):
        assert local.next_step() == Ask(ANN)
        local.answer(local.view().decision.options[0])
        catch_up(local)
    assert local.race.game.turn is None


def test_a_card_that_was_steered_by_hand_and_taken_back_is_brisk_again():
    local = after_the_card(racing(), by_hand=True)
    local.undo()
    catch_up(local)
    local.answer(local.view().decision.options[0])
    catch_up(local)
    assert local.race.game.turn is None


def test_undo_goes_back_to_each_stop_that_was_driven_and_then_to_the_card():
    local, asked_again = after_the_card(racing()), []
    while local.undo():
        catch_up(local)
        asked_again.append(type(local.race.game.pending[0]))
    assert asked_again == [Drive, Drive, PlayCard]


@pytest.mark.parametrize("board", TOUR_BOARDS)
def test_every_stop_that_would_change_a_block_a_loss_a_jump_or_a_finish_is_asked(board):
    table, counts = play(board, 2, Steering.BRISK, True, False)
    stops = [table.race.game_at(moment).turn for moment, _ in asked(table, Drive)]
    assert 0 < counts["stops"] == sum(map(bool, map(at_stake, stops))) < len(stops) * 0.6
    assert ("a pocket" in map(at_stake, stops)) == bool(table.race.start.traffic.track.animals)
    for turn in (turn for turn in stops if not at_stake(turn)):
        moves = [turn.after(route).moves[-1] for route in turn.decision.options]
        track = turn.traffic.track
        assert len({(m.place, m.route.lost, len(m.ramps_jumped(track))) for m in moves}) == 1


def test_a_save_remembers_who_is_brisk_and_so_does_a_rematch():
    table = played_game(FRIENDS, 1)
    assert "brisk" not in table.to_save().model_dump()
    table.steer([BEN], Steering.BRISK)
    assert SavedTable(table.to_save()).brisk == table.again().brisk == {BEN}


def test_cunning_steers_with_no_hand_over_and_no_secret_in_sight():
    game = racing("blue 3, red 2", powers=(None, Power.CUNNING))
    game.bets = (Bet(BEN, 0, Car.GREEN, 1),)
    local = after_the_card(game, brisk=())
    view = local.view()
    assert (local.next_step(), view.seat, view.hand, view.bets) == (Ask(BEN), BEN, (), ())
    local.answer(view.decision.options[0])
    catch_up(local)
    assert local.next_step() == Ask(ANN)


def test_an_undo_by_cunnings_owner_does_not_uncover_the_players_hand():
    local = after_the_card(racing("blue 3, red 2", powers=(None, Power.CUNNING)), brisk=())
    local.undo()
    catch_up(local)
    assert isinstance(local.next_step(), HandOver) and local.view().hand == ()


def just_before_cunning(tmp_path):
    """A player is to steer, then Cunning's owner, and then the player again."""
    for seed in range(1, 20):
        table = played_game(FRIENDS, seed)
        for moment, _ in asked(table, Drive):
            turns = [table.race.game_at(n).turn for n in range(moment, table.race.now)[:3]]
            own = [t.decision.seat == t.seat for t in turns if t and t.decision.options[1:]]
            if own == [True, False, True]:
                return SavedTable.open(save_at(table, moment, tmp_path / "cunning.json"))
    raise AssertionError("nobody is Cunning")


async def test_a_hand_that_was_looked_at_stays_covered_after_cunnings_owner_has_steered(tmp_path):
    async with playing(just_before_cunning(tmp_path)) as keyboard:
        await keyboard.press("space", "space")
        assert keyboard.source.hand_over.secrets_on_show
        await keyboard.press("enter")
        assert "being Cunning" in keyboard.text
        assert keyboard.source._undo_label().startswith("undo for")
        await keyboard.press("enter")
        assert keyboard.view.turn and not keyboard.source.hand_over.secrets_on_show


def test_plain_mode_keeps_that_hand_over():
    game = racing("blue 3, red 2", powers=(None, Power.CUNNING))
    assert after_the_card(game, (), can_cover=False).next_step() == HandOver(BEN, passing=True)


def with_three_home(tmp_path):
    table = played_game(FRIENDS, 2)
    late = (n for n, _ in asked(table, PlayCard) if table.race.game_at(n).traffic.places[2:])
    return SavedTable.open(save_at(table, next(late), tmp_path / "late.json"))


def test_playing_out_is_refused_until_three_cars_are_home():
    table = table_for(racing())
    assert offer_to_play_out(LocalSeats(table, table.humans)) is None
    with pytest.raises(WildRideError, match="three cars"):
        table.play_out(ANN, True)


def test_each_player_accepts_for_themselves_and_the_game_stays_rated(tmp_path):
    table = with_three_home(tmp_path)
    local = LocalSeats(table, table.humans)
    seat = local.asked
    assert plain(offer_to_play_out(local).words) == "Left to win: $4M for 4th, $2M for 5th."
    assert offer_to_play_out(local).remedy == f"play it out for {FRIENDS[seat]}"
    table.play_out(seat, True)
    assert [bool(table.bot_for(each)) for each in range(3)] == [each == seat for each in range(3)]
    assert local.next_step() == Wait((seat,)) and not table.helped and not table.stand_ins


def test_a_player_who_has_left_it_to_the_pro_has_nothing_to_undo(tmp_path):
    table = with_three_home(tmp_path)
    seat = table.race.game.to_play
    answer(table)
    assert table.undo_moment([seat]) is not None
    table.play_out(seat, True)
    assert table.undo_moment([seat]) is None


def test_a_latecomer_is_not_bound_by_how_the_seat_was_played(tmp_path):
    table = with_three_home(tmp_path)
    table.steer([BEN], Steering.BRISK)
    table.play_out(BEN, True)
    table.reseat(BEN, Player(name="Di"))
    assert table.steering_of(BEN) is Steering.ASK
    assert table.bot_for(BEN) is None


async def test_playing_out_stays_quick_on_a_screen_that_the_table_has_left_behind(tmp_path):
    table = with_three_home(tmp_path)
    local = LocalSeats(table, table.humans)
    for seat in table.humans:
        table.play_out(seat, True)
    await table.play_bots()
    assert table.finished and local.behind and local.playing_out


async def test_the_screen_offers_it_and_plays_to_the_results(tmp_path):
    table = with_three_home(tmp_path)
    async with playing(table) as keyboard:
        assert "Left to win" in keyboard.text
        for seat in table.humans:
            table.play_out(seat, True)
        await keyboard.until(lambda: "Final results" in keyboard.text)


async def test_the_set_up_screen_offers_brisk_and_the_race_says_why_it_asks():
    async with opened(SetupPage, last_players=("Ann", "bot:rookie")) as keyboard:
        await keyboard.click("Start the game")
        assert keyboard.source.table.brisk == {ANN}
        for _ in range(200):
            if keyboard.chooser and isinstance(keyboard.view.decision, Drive):
                break
            await keyboard.press("enter")
        assert "is at stake." in " ".join(keyboard.text.split())
