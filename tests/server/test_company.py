"""Latecomers, private tables, and chat."""

import pytest

from tests.server.kit import CODES, ENTER, ESCAPE, RIGHT, UP, dealt, new_key, until
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server.rooms import admission

WITH_A_BOT = ("Ann", "Ben", "bot:rookie")


async def test_a_latecomer_takes_a_bots_seat_if_whoever_runs_the_table_agrees(venue):
    ann, ben = await venue.seated(dealt(WITH_A_BOT), 0, 1)
    sam = await venue.watcher()
    for answer in ("Say no to Sam", "Let Sam play"):
        sam.send("g")
        await sam.choose("Ask for Tiki's seat")
        await ann.sees("Sam asks to play")
        await ben.sees("Sam asks for Tiki's seat.")
        assert venue.room.chat.heard_by(ben.guest)[-1].text == "Sam asks for Rookie's seat."
        with pytest.raises(WildRideError, match="whoever runs"):
            admission.answer_request(venue.room, ben.guest, sam.guest, agreed=True)
        assert sam.app.screen_stack[1].shown.view.seat is None
        ann.send("g")
        await ann.choose(answer)
        await sam.sees("says no" if "no" in answer else "The seat is yours")
    assert venue.table.names == ("Ann", "Ben", "Sam") and sam.app.screen.shown.view.seat == 2
    await venue.restart()
    assert venue.table.humans == (0, 1, 2) and venue.room.match.helped


async def test_a_seat_that_was_given_up_can_be_had_and_one_that_is_held_cannot(venue):
    ann, ben = await venue.seated(dealt(), 0, 1)
    admission.give_up_seat(venue.room, ben.guest)
    await ben.sees("Open a table")
    sam = await venue.watcher()
    assert admission.open_seats(venue.room) == [1]
    admission.ask_for_seat(venue.room, sam.guest, 1)
    admission.answer_request(venue.room, ann.guest, sam.guest, agreed=True)
    await sam.sees("The seat is yours")
    assert not venue.table.stand_ins
    await ben.rejoin(CODES[1])
    await ben.sees("You gave up your seat")


async def test_a_private_table_is_entered_by_its_code_and_its_opener_can_remove_a_guest(venue):
    await venue.start()
    ann, ben = await venue.guest("ann"), await venue.guest("ben", client_keys=[new_key()])
    await ann.choose("Open a table")
    await ben.sees("Join Ann")
    await ann.choose("Private", RIGHT)
    await ben.loses("Join Ann")
    code = venue.room.code
    assert not venue.lobby.tables_to_watch(ben.guest) and code.encode() not in ben.received
    await ann.sees(code)
    await ben.rejoin(code.lower())
    await ben.sees("Waiting for the start")
    await ann.choose("Seat 2")
    await ann.choose("Remove Ben")
    await ann.choose("Yes")
    await ben.sees("Ann has removed you from table 1.")
    await ann.sees("Table 1: taking seats")
    assert venue.room.names == ["Ann"] and venue.room.code != code
    assert venue.room.code.encode() not in ben.received
    await ben.rejoin(venue.room.code)
    await ben.sees("not open to you")


async def test_in_the_openers_absence_a_watcher_can_be_removed_but_no_player(venue):
    [ben] = await venue.seated(dealt(), 1)
    sam, room = await venue.watcher(), venue.room
    assert not any(admission.may_remove(room, ben.guest, group) for group in room.groups)
    admission.remove(room, ben.guest, sam.guest)
    await sam.sees("Ben has removed you")
    assert not venue.lobby.tables_to_watch(sam.guest)


async def test_a_table_is_saved_from_the_moment_it_is_opened(venue):
    await venue.start()
    ann = await venue.guest()
    await ann.choose("Open a table")
    await ann.choose("Pace", RIGHT)
    await ann.choose("Board", RIGHT)
    await ann.sees("Savanna")
    code, seating = ann.code, venue.room.seating
    await venue.restart()
    ann = await venue.guest()
    await ann.rejoin(code)
    await ann.sees("Ann (you)")
    assert venue.room.seating == seating and seating.pace.clock == 120


async def test_chat_takes_no_key_until_it_is_opened_and_then_gives_none_to_the_game(venue):
    ann, ben = await venue.seated(dealt(), 0, 1)
    await ben.is_asked()
    before = ben.text.splitlines()
    ann.send("c1 quid [b]on[/] red?" + ENTER)
    await ben.sees("Ann: 1 quid [b]on[/] red?")
    assert ben.text.splitlines()[:-2] == before[:-2] and "chat (1)" in ben.text
    assert venue.table.race.now == 0
    ben.send("+" + ENTER)
    await ann.sees("Ben: Nice move!")
    await until(lambda: venue.table.race.now == 1)
    ann.send(UP + UP + ENTER)
    await ben.sees("Ann: Ouch!")


async def test_the_table_is_told_who_is_watching_and_who_has_arrived(venue):
    [ann] = await venue.seated(dealt(("Ann", "bot:rookie")), 0)
    await venue.watcher()
    await ann.sees("Sam is watching.")
    venue.wait(30)
    await ann.loses("Sam is watching.")
    await ann.sees("Watched by Sam")


async def test_what_is_said_stays_text_and_is_limited_in_length_and_rate(venue, caplog):
    await venue.start(chat_length=30)
    ann, ben = await venue.guest("ann"), await venue.guest("ben")
    await ann.sees("Ben has arrived.")
    chat = venue.lobby.chat
    chat.say(ben.guest, "red\x1b]2;x\a\u202e\r\nis best")
    await ann.sees("Ben: red]2;x is best")
    chat.say(ann.guest, "x" * 31)
    await ann.sees("That was cut to 30 characters")
    assert chat.said[-1].text == "x" * 30
    ben.send("c" + "".join(f"line {n}{ENTER}" for n in range(5)))
    await ben.sees("a lot at once")
    assert chat.said[-1].text == "line 3"
    venue.wait(10)
    ben.send(ENTER)
    await ann.sees("Ben: line 4")
    assert "line" not in caplog.text


async def test_a_muted_guest_sends_you_nothing(venue):
    ann, ben, cat = await venue.seated(dealt(), 0, 1, 2)
    ann.send("g")
    await ann.choose("Ben")
    await ann.choose("Mute")
    await until(lambda: venue.lobby.services.moderation.has_muted(ann.guest, ben.guest.mark))
    ann.send(ESCAPE)
    await ann.sees("Guests at table 1")
    ann.send(ESCAPE)
    await ann.sees_the_race()
    bells = ann.bells
    ben.send("ncpsst" + ENTER)
    await cat.sees("Ben: psst")
    cat.send("=")
    await ann.sees("Cat: Good game!")
    assert b"psst" not in ann.received and ann.bells == bells


async def test_a_race_that_starts_waits_for_the_end_of_a_sentence(venue):
    await venue.start()
    ann, ben = await venue.guest("ann"), await venue.guest("ben")
    await ann.choose("Open a table")
    await ben.choose("Join Ann")
    await ben.sees("Waiting for the start")
    ben.send("cwait a ")
    await ben.sees("wait a")
    await ann.choose("Start now")
    await ben.sees("Your turn")
    ben.send("quick one" + ENTER)
    await ann.sees("Ben: wait a quick one")
    ben.send(ESCAPE)
    await ben.sees_the_race()


async def test_a_stray_key_hides_the_news_only_for_a_moment(venue, monkeypatch):
    monkeypatch.setattr("wildride_tui.server.pages.game.ASIDE_SECONDS", 0.01)
    ann, ben = await venue.seated(dealt(), 0, 1)
    ann.send("j=j")
    await ben.sees("Ann: Good game!")
    await ann.sees("Ann: Good game!")


async def test_on_a_phone_a_remark_has_the_news_line_for_a_moment(venue):
    await venue.seated(dealt(("Ann", "Ben", "bot:rookie")))
    ann, ben = await venue.player(0, size=(40, 22)), await venue.player(1, name="ben")
    await (await venue.guest("sam")).sees("Ann is racing at table 1")
    venue.wait(130)
    await ann.sees("Ben thinking, 2 min  . nudge")
    ben.send("-")
    await ann.sees("Ben: Ouch!")
    venue.wait(6)
    await ann.sees("Ben thinking")
