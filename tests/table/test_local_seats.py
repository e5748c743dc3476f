"""Who is asked at a shared keyboard, and how often it changes hands."""

from collections import Counter

import pytest

from tests.rules.kit import cards
from tests.table.kit import new_save
from wildride_tui.files.saves.format import Player
from wildride_tui.rules.auction import Sealed
from wildride_tui.rules.decisions import Bid, LimitCars, PlaceBet
from wildride_tui.rules.ruleset import Bidding
from wildride_tui.table.export import export_race
from wildride_tui.table.local_seats import LocalSeats
from wildride_tui.table.saving import SavedTable
from wildride_tui.table.steps import Show, TakenBack

ONE_PASS = {"auction": Bidding.ONE_PASS}


def seated(players="Ann,Ben,Cy,Di", **options):
    table = SavedTable(new_save(players, **options))
    return LocalSeats(table, table.humans)


def catch_up(local):
    while isinstance(local.next_step(), TakenBack | Show):
        while local.behind:
            local.next_events()
            local.advance()


def take_a_turn(local):
    """Whoever is asked takes the highlight. Returns the decision, and if the keyboard moved."""
    passed = bool(local.hand_over and local.hand_over.passing)
    if local.hand_over:
        local.uncover()
    view = local.view()
    local.answer(local.advice(view).first_choice())
    catch_up(local)
    return view.decision, passed


@pytest.mark.parametrize("seed", range(3))
def test_four_people_pass_the_keyboard_three_times_a_lot_or_bet_and_never_to_themselves(seed):
    local, passes, last = seated(seed=seed), Counter(), None
    while not local.table.finished:
        game = local.race.game
        decision, passed = take_a_turn(local)
        if game.turn:  # Cunning's owner steers with no hand-over.
            assert not passed
            continue
        assert passed == (decision.seat != last)
        if isinstance(decision, Bid | PlaceBet) and last is not None:
            passes[len(game.auction.offers), game.bets_taken, type(decision)] += passed
        last = decision.seat
    assert max(passes.values()) == 3


def test_a_one_pass_auction_takes_one_hand_over_each():
    local, passes = seated(rules=ONE_PASS), 0
    while local.race.game.auction.in_one_pass:
        passes += take_a_turn(local)[1]
    assert passes == 4


def test_my_hand_stays_up_from_one_sealed_bid_to_the_next_and_no_longer():
    local = seated(rules=ONE_PASS)
    while not isinstance(take_a_turn(local)[0], LimitCars):
        assert local.holder == 0
    assert local.holder is None and local.sealed() == Sealed()


def test_sealed_bids_can_be_changed_until_the_keyboard_is_passed():
    local = seated(rules=ONE_PASS)
    for _ in range(7):
        take_a_turn(local)
    for _ in range(7):
        assert local.undo()
        catch_up(local)
    assert local.race.now == 0 and not local.hand_over.passing
    for _ in range(7):
        take_a_turn(local)
    local.uncover()
    assert local.holder == 1 and local.undo() is None


def test_sealed_bids_are_saved_as_they_are_given():
    local = seated(rules=ONE_PASS)
    for _ in range(10):
        take_a_turn(local)
    sealed = local.race.game.sealed
    assert sealed[0].limit and len(sealed[1].bids) == 3
    assert SavedTable(local.table.to_save()).race.game.sealed == sealed


def test_at_my_own_keyboard_i_can_change_a_bid_after_another_person_has_sealed_theirs():
    table = SavedTable(new_save("Ann,Ben,Cy"))
    ann, ben = LocalSeats(table, [0]), LocalSeats(table, [1])
    for local in (ann, ben):
        catch_up(local)
        local.answer(local.view().decision.options[0])
    bens = table.race.game.sealed_by(1)
    assert ann.undo().decision.seat == 0
    assert table.race.game.sealed == {1: bens}
    assert [decision.seat for decision in table.race.game.pending] == [0, 2]


def test_a_bid_that_has_been_shown_cannot_be_changed():
    local = seated("Ann,Ben")
    take_a_turn(local), take_a_turn(local)
    assert local.race.game.auction.offers and local.undo() is None


async def test_a_bots_answer_for_me_cannot_be_undone():
    table = SavedTable(new_save("Ann,bot:rookie", rules={"quick": True}))
    seat = table.race.game.to_play
    assert await table.answer_by_bot(seat, "pro")
    assert table.race.game.played and table.undo_moment([seat]) is None
    assert not await table.answer_by_bot(5, "pro")


def test_my_hand_is_covered_as_the_bids_turn_over_though_i_bid_first_on_the_next_lot():
    local = seated("Ann,Ben")
    take_a_turn(local), take_a_turn(local)
    assert local.asked == local.at_keyboard == 1 and local.holder is None


def test_a_game_stays_marked_once_free_undo_has_been_on():
    table = seated("Ann,bot:rookie").table
    table.allow_free_undo(True)
    table.allow_free_undo(False)
    assert table.to_save().hinted


def test_a_latecomer_takes_over_from_a_stand_in_and_is_saved():
    table = seated("Ann,Ben").table
    table.stand_ins[1] = "pro"
    table.reseat(1, Player(name="Cy"))
    assert table.bot_for(1) is None and SavedTable(table.to_save()).names == ("Ann", "Cy")


def test_the_export_says_that_the_auction_was_in_one_pass():
    starts = [next(export_race(seated(rules=rules).race, "ABCD")) for rules in (None, ONE_PASS)]
    assert [start.get("auction") for start in starts] == [None, "one-pass"]


async def test_a_bid_that_the_clock_made_for_me_cannot_be_withdrawn():
    table = SavedTable(new_save("Ann,Ben"))
    assert await table.answer_by_bot(0, "pro")
    assert LocalSeats(table, [0]).undo() is None


def test_undo_passes_over_the_lots_on_which_i_had_no_choice():
    local = seated("Ann,bot:rookie", rules=ONE_PASS)
    game = local.race.game
    cars = [lot.car for lot in game.auction.lots]
    game.hands = (cards(f"{cars[0]} 4/{cars[2]} 4"), game.hands[1])
    game.pending = game.auction.calls_for_bids(game.lot, game.hands)
    take_a_turn(local)
    assert local.view().lot.car is cars[2]
    local.undo()
    assert local.race.view(0).lot.car is cars[0]


def test_the_offer_to_undo_does_not_tell_the_next_player_that_i_could_only_pass():
    local = seated("Ann,Ben")
    game = local.race.game
    game.pending = game.auction.calls_for_bids(game.lot, ((), game.hands[1]))
    take_a_turn(local)
    assert local.undoer == 0


async def test_back_from_a_stand_in_i_can_change_the_bid_that_it_sealed():
    table = SavedTable(new_save("Ann,Ben"))
    table.stand_ins[0] = "pro"
    await table._play_a_bot(None)
    del table.stand_ins[0]
    assert LocalSeats(table, [0]).undo().decision.seat == 0
