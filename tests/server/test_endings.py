"""Results, rematches, records, and that no guest costs another their game."""

import os
import shutil
import time

import pytest

from tests.server.kit import (
    CODES,
    ESCAPE,
    RIGHT,
    SAMPLES,
    dealt,
    keep_table,
    new_key,
    play_until,
    until,
)
from wildride_tui.files.settings.values import Speed
from wildride_tui.rules.errors import WildRideError
from wildride_tui.server import words
from wildride_tui.server.guest import caller_from
from wildride_tui.server.rooms.room_file import read_room

PAIR = ("Ann", "Ben")
DAY = 24 * 3600


def finish(table):
    return play_until(table, lambda game: game.result)


def nearly_over(players=PAIR):
    table = finish(dealt(players))
    table.race.rewind(table.race.now - 6)
    return table


async def test_a_rematch_robs_no_slower_screen_of_the_results_and_keeps_the_score(venue):
    ann, ben = await venue.seated(nearly_over(), 0, 1)
    ben.app.change_settings(speed=Speed.SLOW)
    first = finish(venue.table)
    await ann.sees("Final results")
    ann.send("n")
    await ann.sees("So far: ")
    await ann.sees("Ben (results)")
    assert "Final results" not in ben.text
    await ann.choose("Board", RIGHT)
    await ann.choose("Seats", RIGHT)
    await ann.choose("Start now, with 1 bot")
    await ann.sees_the_race()
    assert venue.table.race.board.track.name == "Savanna Stretch"
    ben.send("x")
    await ben.sees("Final results")
    await ben.sees("Your turn")
    ben.send("n")
    await ben.is_asked()
    second = finish(venue.table)
    [anns] = [each for each in venue.room.score if each.name == "Ann"]
    assert (anns.games, anns.total) == (2, sum(t.results[0].totals[0] for t in (first, second)))


async def test_somebody_who_was_away_gets_the_results_after_a_restart(venue):
    [ann] = await venue.seated(nearly_over(), 0)
    finish(venue.table)
    await ann.sees("Final results")
    ann.send("q")
    await ann.last_words()
    await venue.restart()
    ben = await venue.player(1)
    await ben.sees("Final results")
    assert len(venue.lobby.services.archive.games) == 1


async def test_they_get_them_even_if_the_others_have_played_on_without_them(venue):
    key = new_key()
    [ann] = await venue.seated(nearly_over(("Ann", "Ben", "Cat")), 0, room={"keys": [key] * 2})
    finish(venue.table)
    venue.room.rematch(ann.guest)
    venue.room.release(venue.room.groups[1], "Your seat was freed.")
    cat = await venue.player(2)
    await cat.sees("Final results")
    cat.send(ESCAPE)
    await cat.sees("Cat (you)")
    ben = await venue.guest("ben")
    await ben.rejoin(CODES[1])
    await ben.choose("Results from table 1")
    await ben.sees("Final results")


async def test_a_finished_game_can_be_replayed_from_the_lobby_unless_it_was_private(venue):
    keep_table(venue.folder, finish(dealt(PAIR)), 2, CODES[2:], code="PPPP-2222")
    await venue.seated(finish(dealt(PAIR)))
    sam = await venue.guest("sam")
    await sam.choose("More")
    await sam.choose("Finished games")
    await sam.choose("Game 1")
    await sam.sees("Final results")
    sam.send("r")
    await sam.sees("Replay")
    assert [game.number for game in venue.lobby.services.archive.open_to(sam.guest)] == [1]


async def test_a_name_takes_nobodys_record_and_the_hosts_records_stay_apart(venue, home):
    for number in (1, 2):
        codes = [code[:-1] + str(number) for code in CODES]
        table = finish(dealt(("Ann", "bot:rookie"), seed=number))
        keep_table(venue.folder, table, number, codes, [new_key()])
    await venue.start()
    await until(lambda: len(list(venue.folder.glob("records/results/*.json"))) == 2)
    guest = await venue.guest()
    await guest.choose("More")
    await guest.choose("Records")
    await guest.sees("Ann (2)")
    assert [path.name for path in home.iterdir()] == ["server"]


async def test_a_guest_code_does_for_a_key(venue):
    await venue.start()
    ann = await venue.guest()
    await ann.choose("Open a table")
    await ann.sees("taking seats")
    ann.drop()
    again = await venue.guest()
    assert "table 1" not in again.text
    await again.rejoin(ann.guest.guest_code)
    await again.sees("Back to table 1 as Ann")
    assert again.guest.identity == venue.room.groups[0].owner


async def test_one_guest_cannot_fill_the_server_or_cost_others_their_game(venue):
    path = keep_table(venue.folder, dealt(), used_at=time.time() - 2 * DAY)
    await venue.start(tables=3, tables_each=2)
    lobby = venue.lobby

    def open_and_leave(key):
        guest = lobby.enter(caller_from("pest", "10.0.0.1", key), print)
        lobby.open_table(guest)
        lobby.depart(guest, on_purpose=False)

    for key in "aab":
        open_and_leave(key)
    for key, refusal in (("a", "left 2 tables unfinished"), ("c", "limit of 3 tables")):
        with pytest.raises(WildRideError, match=refusal):
            open_and_leave(key)
    venue.wait(3601)
    open_and_leave("c")
    assert path.exists() and len(lobby.rooms) == 5


async def test_a_restart_remembers_how_old_tables_are(venue):
    keep_table(venue.folder, dealt(), used_at=time.time() - 7 * DAY)
    released = shutil.copy(SAMPLES / "table-1.json", venue.folder / "tables" / "2.json")
    os.utime(released, (time.time() - 7 * DAY,) * 2)
    await venue.start(tables=1)
    guest = await venue.guest()
    await guest.choose("Open a table")
    await guest.sees("Table 3")
    assert read_room(released).format == 1


async def test_a_table_that_is_long_unused_closes_and_its_players_are_told_why(venue):
    key = new_key()
    await venue.seated(dealt(), room={"keys": [key]})
    venue.wait(91 * DAY)
    await venue.restart()
    ann = await venue.guest(client_keys=[key])
    await ann.sees("Table 1 closed after 90 days unused.")
    assert not venue.path.exists()


async def test_playing_on_from_a_review_opens_a_table_and_writes_no_save_of_the_hosts(venue, home):
    [ann] = await venue.seated(finish(dealt(PAIR)), 0)
    await ann.sees("Final results")
    ann.send("v")
    await ann.sees("play on")
    assert ann.app.screen.executor is venue.lobby.services.pools.searches
    await ann.take("play on")
    await ann.sees("hint")
    room = venue.lobby.room_of(ann.guest)
    assert (room.names, room.table.stand_ins, bool(room.code)) == (["Ann"], {1: "pro"}, True)
    assert not room.table.finished
    await venue.restart()
    assert len(venue.lobby.rooms) == 2 and [path.name for path in home.iterdir()] == ["server"]


async def test_stepping_out_to_the_lobby_between_games_keeps_your_score(venue):
    await venue.start()
    lobby = venue.lobby
    ann, ben = (lobby.enter(caller_from(name, "10.0.0.1", name), print) for name in PAIR)
    room = lobby.open_table(ann)
    room.arrange(ann, room.seating.with_seats(2, 1))
    for _ in range(2):
        room.join(ben)
        room.start(ann)
        finish(room.table)
        lobby.leave_table(ben, on_purpose=True)
        room.rematch(ann)
    assert [each.games for each in room.score] == [2, 2]


async def test_a_slow_tables_rematch_does_not_wait_for_an_absent_opener(venue):
    [ben] = await venue.seated(finish(dealt(PAIR)), 1, room={"slow": True})
    await ben.sees("Final results")
    ben.send("n")
    await ben.sees("Start the race")


async def test_a_bot_has_one_name_on_every_screen_and_its_own_in_plain_mode(venue):
    (ann,) = await venue.seated(nearly_over(("Ann", "bot:rookie")), 0)
    finish(venue.table)
    await ann.sees("Final results")
    sam = await venue.guest("sam")
    await sam.choose("Watch a table")
    await sam.sees("Coco.")
    ann.send("n")
    await ann.sees("So far: ")
    assert "Coco" in ann.text.partition("So far: ")[2]
    (game,) = venue.lobby.services.archive.games.values()
    assert "Ann, Coco." in words.describe_game(game, on_screen=True)
    assert "Rookie" in words.describe_game(game) and "Rookie" in words.running_score(venue.room)
