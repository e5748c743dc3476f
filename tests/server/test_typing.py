"""What is typed for the chat or a name never plays."""

import pytest

from tests.server.kit import ENTER, ESCAPE, dealt, until
from tests.server.test_endings import finish, nearly_over
from tests.server.test_waiting import bens_turn


async def test_typing_on_after_a_line_of_chat_plays_no_card(venue):
    [ben] = await venue.seated(bens_turn(), 1)
    await ben.is_asked()
    moment = venue.table.race.now
    ben.send(f"chello{ENTER}{ENTER}did you see{ENTER}")
    await until(lambda: len(venue.room.chat.said) == 2)
    assert venue.table.race.now == moment
    ben.send(ESCAPE)
    await ben.loses("Say:")
    ben.send("d")
    await until(lambda: venue.table.race.now > moment)


async def test_enter_on_an_empty_line_goes_back_to_the_race(venue):
    [ben] = await venue.seated(bens_turn(), 1)
    await ben.press("c")
    await ben.sees("Say:")
    ben.send(ENTER)
    await ben.loses("Say:")


async def test_a_sentence_outlasts_the_end_of_the_game(venue):
    [ann] = await venue.seated(nearly_over(), 0)
    ann.send("cgood ")
    await ann.sees("Say: good")
    finish(venue.table)
    await ann.sees("Chat at table 1")
    ann.send("one, quite" + ENTER)
    await until(lambda: venue.room.chat.said)
    assert venue.room.chat.said[0].text == "good one, quite" and venue.room.finished


async def test_the_rest_of_a_name_is_dropped_if_the_race_starts(venue):
    await venue.start()
    ann, ben = await venue.guest("ann"), await venue.guest("ben")
    await ann.choose("Open a table")
    await ben.choose("Join Ann")
    await ben.choose("Seat 2", key="")
    ben.send("Ja")
    await until(lambda: venue.room.names[1] == "Ja")
    venue.room.start(ann.guest)
    ben.send("cques" + ENTER)
    await ben.sees("The page changed as you were typing")
    assert not ben.closed and not venue.room.chat.said
    assert all(answer.decision.seat != 1 for answer in venue.table.race.answers)


@pytest.mark.parametrize("length", [303, 9000, 60_000])
@pytest.mark.parametrize("form", ["\x1b[200~{}\x1b[201~", "{}"], ids=["paste", "keys"])
async def test_a_long_paste_is_cut_with_a_word(venue, length, form):
    await venue.start(chat_length=20, keys_waiting=30)
    ann = await venue.guest()
    await ann.press("c")
    ann.send(form.format("x" * length))
    await ann.sees("That was cut")
    assert ann.app.screen.composer.field.text == "x" * 20 and not ann.closed


async def test_enter_leaves_the_results_for_a_rematch_that_has_begun(venue):
    ann, ben = await venue.seated(finish(dealt(("Ann", "Ben"))), 0, 1)
    await ben.sees("Final results")
    venue.room.rematch(ann.guest)
    venue.room.start(ann.guest)
    await ben.sees("Your turn")
    ben.send(ENTER)
    await ben.sees("Lot 1")
