import asyncio

import pytest

from tests.rules.kit import auction
from tests.table.kit import SPRINT, answer, new_save, racing, random_answers, table_for
from wildride_tui.rules.decisions import Bid
from wildride_tui.rules.refusals import IllegalAnswer
from wildride_tui.table.saving import SavedTable


async def bots_play(table, audience=None):
    await asyncio.wait_for(table.play_bots(audience=audience), 30)


def test_subscribers_hear_of_each_change_once_it_is_saved():
    table, log = table_for(racing()), []
    table.keep = lambda: log.append("saved") or ""
    stop = table.subscribe(lambda: log.append("told"))
    answer(table)
    table.undo([0])
    with pytest.raises(IllegalAnswer):
        table.answer(1, None)
    stop()
    answer(table)
    assert log == ["saved", "told", "saved", "told", "saved"]


@pytest.mark.parametrize("stand_ins", [{}, {0: "rookie"}])
async def test_a_save_says_whether_a_bot_has_played_for_a_person(stand_ins):
    table = SavedTable(new_save("Ann,bot:rookie" if stand_ins else "bot:random,bot:rookie"))
    table.stand_ins |= stand_ins
    await bots_play(table)
    assert SavedTable(table.to_save()).stood_in == bool(stand_ins)


def test_a_player_with_no_bid_is_asked_anyway_so_as_not_to_give_that_away():
    table = table_for(auction("red 5", "black 5/blue 5"))
    assert table.race.view(None).waiting == (0, 1)
    table.answer(1, None)
    assert table.race.view(None).waiting == (0,)


def test_v3_a_tour_goes_on_to_a_fresh_auction_on_the_next_board():
    table = SavedTable(new_save(boards=[SPRINT, SPRINT]))
    assert table.progress() == "race 1, auction"
    next(None for _ in random_answers(table) if table.results)
    assert isinstance(table.race.game.pending[0], Bid)
    assert table.races[0].start.deal != table.race.start.deal
    assert (table.progress(), table.finished, table.undo(table.humans)) == (
        "race 2, auction",
        False,
        None,
    )
    list(random_answers(table))
    assert (table.progress(), len(table.results)) == ("finished", 2)


async def test_bots_play_the_same_after_a_resume():
    table, saves = SavedTable(new_save("bot:random,bot:rookie,bot:random", [SPRINT] * 2)), []
    table.subscribe(lambda: saves.append(table.to_save()))
    await bots_play(table)
    for save in saves[1 :: len(saves) // 4]:
        resumed = SavedTable(save)
        await bots_play(resumed)
        assert resumed.to_save().races == table.to_save().races


async def test_bots_wait_for_me_until_a_stand_in_takes_my_seat():
    table = table_for(racing(), "Ann,bot:random")
    bots = asyncio.create_task(bots_play(table))
    await asyncio.sleep(0.02)
    assert table.race.now == 0
    table.stand_ins[0] = "rookie"
    table.changed()
    await bots
    assert table.finished


@pytest.mark.parametrize("interruption", ["undo", "return"])
async def test_a_bots_answer_is_dropped_if_i_undo_or_come_back_while_it_thinks(interruption):
    table = table_for(racing(), "Ann,bot:random")
    for _ in range(3 if interruption == "undo" else 2):
        answer(table)
    if interruption == "return":
        table.stand_ins[0] = "random"
    interrupted = asyncio.Event()

    async def interrupt():
        assert table.stand_ins.pop(0, None) or table.undo([0]) == 0
        interrupted.set()

    bots = asyncio.create_task(table.play_bots(audience=interrupt))
    await asyncio.wait_for(interrupted.wait(), 30)
    assert (table.race.now, bots.done()) == (2, False)
    bots.cancel()
