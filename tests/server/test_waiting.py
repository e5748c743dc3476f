"""Nobody holds up play. The server's clock moves only when a test moves it."""

import asyncio

from tests.server.kit import (
    CODES,
    ENTER,
    dealt,
    keep_table,
    new_key,
    play_until,
    racing,
    until,
)
from wildride_tui.files.settings.values import Steering
from wildride_tui.rules.decisions import Drive
from wildride_tui.server.rooms.match import RESULTS_SECONDS
from wildride_tui.words.stakes import at_stake

DAY = 24 * 3600


def bens_turn(players=("Ann", "Ben", "Cat")):
    return play_until(dealt(players), lambda game: racing(game) and game.to_play == 1)


def answers_by(table, seat):
    return sum(answer.decision.seat == seat for answer in table.race.answers)


async def test_others_see_how_long_a_player_has_thought_and_can_nudge_them(venue):
    ann, ben = await venue.seated(bens_turn(), 0, 1)
    venue.wait(45)
    await ann.sees("Ben thinking, 40 s  . nudge")
    bells = ben.bells
    await ann.take("nudge")
    await ben.sees("Ann nudges you")
    await ann.take("nudge")
    await ann.sees("just been nudged")
    assert ben.bells == bells + 1


async def test_after_two_minutes_any_player_calls_a_stand_in_and_one_key_ends_it(venue):
    _, ben, cat = await venue.seated(bens_turn(), 0, 1, 2)
    before = answers_by(venue.table, 1)
    venue.wait(119)
    cat.send("b")
    await cat.sees("stand in for Ben in 1 second.")
    venue.wait(1)
    cat.send("b")
    await until(lambda: answers_by(venue.table, 1) > before)
    await ben.sees("A bot is playing")
    ben.send("b")
    await until(lambda: not venue.table.stand_ins)
    assert venue.room.match.helped


async def test_at_the_end_of_the_clock_the_pro_gives_that_one_answer(venue):
    ann, ben = await venue.seated(dealt(("Ann", "Ben")), 0, 1, room={"clock": 30})
    ann.send(ENTER)
    await until(lambda: answers_by(venue.table, 0))
    await ann.sees("Ben thinking, 0:30 left")
    venue.wait(29)
    await ben.sees("1 second left")
    assert answers_by(venue.table, 1) == 0
    venue.wait(1)
    await until(lambda: answers_by(venue.table, 1))
    await ben.sees("0:30 left  Your time ran out")
    assert venue.table.race.now == 2 and not venue.table.stand_ins
    await ann.sees("b call in a bot")  # Or every answer of Ben's would take the whole clock.


async def test_a_stop_that_is_driven_for_an_absent_player_is_no_sign_of_their_return(venue):
    def routine(game):
        mine = game.turn and isinstance(game.pending[0], Drive) and game.pending[0].seat == 1
        return mine and not at_stake(game.turn)

    def two_routine_stops(game):
        options = game.pending[0].options if routine(game) else ()
        turns = [game.turn.after(route) for route in options]
        stops = [t for t in turns if isinstance(t.decision, Drive) and t.decision.seat == 1]
        return options[1:] and stops == turns and not any(map(at_stake, stops))

    await venue.seated(play_until(bens_turn(), two_routine_stops), 0, 1, 2, room={"clock": 30})
    table, match = venue.table, venue.room.match
    venue.wait(30)
    await until(lambda: match.lapsed == {1})
    before = answers_by(table, 1)
    table.steer([1], Steering.BRISK)
    table.changed()
    await until(lambda: answers_by(table, 1) > before)
    assert match.lapsed == {1}


async def test_a_rematch_keeps_the_steering_that_each_player_ended_with(venue):
    await venue.seated(bens_turn(("Ann", "Ben")), 0, 1)
    room, table = venue.room, venue.table
    table.steer([1], Steering.BRISK)
    room.match.stand_in([0, 1], True)
    await until(lambda: table.finished)
    room.rematch(room.groups[0].guest)
    assert [group.guest.steering for group in room.groups] == [Steering.ASK, Steering.BRISK]


async def test_taking_a_card_back_wins_no_time(venue):
    [ben] = await venue.seated(bens_turn(), 1, room={"clock": 60})
    race, match = venue.table.race, venue.room.match
    now = race.now
    for _ in range(2):
        ben.send(ENTER)
        await until(lambda: race.now > now)
        ben.send("u")
        await until(lambda: race.now == now)
        venue.wait(10)
    assert match.time_left(1) == 40


async def test_the_clock_stands_still_in_an_empty_room(venue):
    await venue.seated(dealt(), room={"clock": 30})
    venue.wait(600)
    ann = await venue.player(0)
    await ann.sees("0:30 left")
    assert venue.table.race.now == 0


async def test_a_slow_table_hurries_nobody_but_a_seats_owner_may_ask_for_a_bot(venue):
    ann, ben = await venue.seated(bens_turn(), 0, 1, room={"slow": True}, idle_seconds=9 * DAY)
    venue.wait(3 * DAY)
    await ann.sees("Ben thinking, 3 days")
    ann.send("b")
    await ann.sees("only a seat's owner")
    ben.send("g")
    await ben.choose("Call in a stand-in")
    await until(lambda: venue.table.race.game.to_play != 1)


async def test_at_a_slow_table_bots_play_on_with_nobody_there(venue):
    await venue.seated(bens_turn(("Ann", "bot:rookie", "Cat")), room={"slow": True})
    await until(lambda: venue.room.match.asked_at)


async def test_the_lobby_lists_my_tables_with_my_turns_first(venue):
    key = new_key()
    anns_turn = play_until(dealt(), lambda game: racing(game) and game.to_play == 0)
    for number, table in enumerate((bens_turn(), anns_turn, bens_turn(), bens_turn()), 1):
        codes = [code[:-1] + str(number) for code in CODES]
        keep_table(venue.folder, table, number, codes, [key], slow=True)
    await venue.start()
    ann = await venue.guest(client_keys=[key])
    assert ann.highlighted() == "Your turn at table 2"
    await ann.choose("All my tables")
    await until(lambda: ann.text.count("Back to table") == 3)


async def test_the_idle_limit_sends_away_the_staller_and_not_those_who_wait(venue):
    ann, ben = await venue.seated(bens_turn(), 0, 1)
    for x in range(1, 5):
        ben.send(f"\x1b[<35;{x};5M")
        await asyncio.sleep(0.02)
        venue.wait(1000)
    assert (await ben.last_words()).startswith("No key was pressed for 60 minutes.")
    await ann.sees("Ben away")


async def test_between_a_seasons_races_the_usual_signal_says_who_is_waiting(venue):
    ann, ben = await venue.seated(dealt(("Ann", "Ben"), tour=True), 0, 1, room={"clock": 30})
    play_until(venue.table, lambda _: venue.table.results)
    await ben.sees("After race 1 of 2")
    await ann.sees("After race 1 of 2")
    ann.send(ENTER)
    await ann.is_asked()
    ann.send(ENTER)
    await ben.sees("Your turn: Ann is waiting.")
    assert ben.screen.title.startswith("Your turn")
    venue.wait(RESULTS_SECONDS + 29)
    assert venue.room.match.time_left(1) == 1


async def test_on_a_clock_the_wait_for_a_stand_in_is_what_is_left_of_it(venue):
    ann, _ = await venue.seated(bens_turn(), 0, 1, room={"clock": 30})
    venue.wait(12)
    ann.send("b")
    await ann.sees("A bot can stand in for Ben in 18 seconds.")
