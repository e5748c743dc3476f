import asyncio
import re
import signal

from tests.server.kit import (
    CODES,
    DOWN,
    ENTER,
    ESCAPE,
    LEFT,
    RIGHT,
    betting,
    dealt,
    keep_table,
    play_until,
    racing,
    until,
)
from wildride_tui.files.settings.values import Speed
from wildride_tui.server.rooms.room_file import read_room


async def take_turn(table, client, key=ENTER):
    race, before = table.race, table.race.now
    client.send(key)
    await until(lambda: race.now > before, lambda: client.text)


async def test_three_friends_play_to_the_end_through_a_drop_and_a_rejoin(venue, caplog):
    await venue.start()
    ann, ben, cat = [await venue.guest(name, real=True) for name in ("ann", "ben", "cat")]
    await ann.choose("Open a table")
    for friend in (ben, cat):
        await friend.choose("Join Ann at table 1")
        await friend.sees("Waiting for the start")
    code = ben.code
    await ann.choose("Start now, with 1 bot")
    table = await until(lambda: venue.table)
    assert table.names == ("Ann", "Ben", "Cat", "Rookie")
    clients = [ann, ben, cat]
    for client in clients:
        await client.sees_the_race()

    async def play_on(done):
        while not done():
            owing = [d.seat for d in table.race.game.pending if d.seat in table.humans]
            if owing and not table.bot_for(table.race.game.pending[0].seat):
                source = clients[owing[0]].app.screen.source
                await until(lambda source=source: source.asker.chooser)
                await take_turn(table, clients[owing[0]], "d" if table.race.game.turn else ENTER)
            else:
                now = table.race.now
                await until(lambda now=now: table.race.now > now)

    await play_on(lambda: racing(game := table.race.game) and game.view(None).waiting == (1,))
    ben.drop()
    await ann.sees("Ben away")
    clients[1] = await venue.guest("somebody", real=True)
    await clients[1].rejoin(code)
    await clients[1].sees("Ben: ")
    await play_on(lambda: table.finished)
    for client in clients:
        await client.sees("Final results")
        client.send("q")
        assert (await client.last_words()).startswith("Thanks for playing.\n")
    assert not venue.lobby.rooms and not list(venue.folder.glob("tables/*"))
    assert len(venue.lobby.services.archive.games) == 1
    assert "Table 1 finished" in caplog.text and code not in caplog.text


async def test_a_race_carries_on_after_the_server_is_killed_and_after_ctrl_c(venue):
    table = play_until(dealt(("Ann", "Ben")), racing)
    path, seat = keep_table(venue.folder, table), table.race.game.to_play
    server, first_words = await venue.run_command()
    passphrase = re.search(r"(\w{4}-){3}\w{4}\n", first_words)[0].strip()
    player = await venue.player(seat, password=passphrase)
    await asyncio.sleep(0.5)  # Or it would be taken for a second press of the last Enter.
    player.send(ENTER)
    await until(lambda: len(read_room(path).game.races[0].answers) > table.race.now)
    server.kill()
    await until(lambda: player.closed)
    kept = read_room(path).game

    server, second_words = await venue.run_command()
    assert first_words.split("127.0.0.1")[1] == second_words.split("127.0.0.1")[1]
    player = await venue.player(seat, password=passphrase)
    assert read_room(path).game == kept
    server.send_signal(signal.SIGINT)
    assert await player.last_words() == (
        "The host has stopped the server.\n"
        f"Your seat at table 1 is kept. Your rejoin code is {CODES[seat]}.\n"
    )
    await until(lambda: server.returncode is not None)
    log = (await server.stdout.read()).decode()
    assert server.returncode == 0 and "Table 1 is waiting for Ann, Ben" in log
    assert not any(secret in log for secret in (passphrase, *CODES, "Traceback"))


async def test_the_opener_chooses_the_race_and_everyone_sees_it(venue):
    await venue.start()
    ann, ben = await venue.guest("ann"), await venue.guest("ann")
    await ann.choose("Open a table")
    await ben.choose("Join Ann at table 1")
    await ann.sees("Ann 2")
    await ben.choose("Seat 2", "[b]Ben")
    await ann.sees("[b]Ben")
    await ben.choose("Quick race", RIGHT)
    await ann.choose("Seat 3", RIGHT)
    await ann.choose("Seats", LEFT)
    await ann.choose("Board", RIGHT)
    await ben.sees("Savanna Stretch")
    await ann.choose("Start now")
    await ben.sees_the_race()
    assert venue.table.names == ("Ann", "[b]Ben", "Pro")
    assert venue.table.race.board.track.name == "Savanna Stretch"


async def test_two_at_one_keyboard_hand_over_while_another_table_runs(venue):
    keep_table(venue.folder, dealt())
    await venue.start()
    elsewhere, pair = await venue.player(0), await venue.guest("dan")
    await pair.choose("Open a table")
    await pair.choose("Add a player at this keyboard")
    await pair.choose("Start now, with 2 bots")
    await pair.sees("Pass the keyboard to")
    pair.send(" " + ENTER)
    await pair.sees("Player 2 bids next")
    assert "Dan" not in elsewhere.text and venue.table.race.now == 0


async def test_a_table_closes_when_its_last_player_leaves_before_the_start(venue):
    await venue.start()
    ann, sam = await venue.guest("ann"), await venue.guest("sam")
    await ann.choose("Open a table")
    await sam.sees("Join Ann")
    await sam.watch()
    await sam.sees("The race begins when Ann starts it.")
    ann.send(ESCAPE)
    await sam.sees("That table has closed.")
    await sam.sees("Open a table")


async def test_a_seat_is_held_for_someone_who_drops_before_the_start(venue):
    await venue.start()
    ann, ben = await venue.guest("ann"), await venue.guest("ben")
    await ann.choose("Open a table")
    await ben.choose("Join Ann")
    await ben.sees("Waiting for the start")
    ann.drop()
    await ben.sees("Ann (away)")
    await ben.choose("Seat 1")
    await ben.choose("Free the seat")
    ben.send(ESCAPE)
    await ben.sees("Start now, with 3 bots")


async def test_the_bell_and_the_title_say_when_it_is_your_turn(venue):
    table = play_until(dealt(), racing)
    keep_table(venue.folder, table)
    await venue.start()
    seat = table.race.game.to_play
    first, second = await venue.player(seat), await venue.player((seat + 1) % 3)
    assert (first.screen.title, first.bells) == ("Your turn - Wild Ride", 1)
    assert (second.screen.title, second.bells) == ("Wild Ride", 0)
    while venue.table.race.game.decision(seat):
        await take_turn(venue.table, first)
    await first.sees("Waiting for")
    await until(lambda: second.text and second.bells)
    assert (second.screen.title, second.bells) == ("Your turn - Wild Ride", 1)
    assert (first.screen.title, first.bells) == ("Wild Ride", 1)


async def test_a_spectator_sees_each_move_animated(venue):
    table = play_until(dealt(), racing)
    keep_table(venue.folder, table)
    await venue.start()
    sam = await venue.guest("sam", speed=Speed.FAST)
    await sam.watch()
    await sam.sees("Watching")
    play_until(venue.table, lambda game: len(game.played) > 2 and not game.turn)
    await sam.sees("is driving.")
    await sam.sees("Waiting for")


async def test_bets_are_made_together_with_a_mark_for_who_is_thinking(venue):
    keep_table(venue.folder, play_until(dealt(), betting))
    await venue.start()
    ann, _, cat = [await venue.player(seat) for seat in range(3)]
    await ann.sees("Ben, Cat thinking")
    cat.send(DOWN + ENTER)
    await ann.sees("Ben thinking")
    await cat.sees("Waiting for Ann, Ben")


async def test_a_guest_can_run_the_rules_demos_but_not_see_the_hosts(venue, home):
    (home / "demos").mkdir(parents=True)
    (home / "demos" / "hosts-own.yaml").touch()
    await venue.start()
    guest = await venue.guest()
    await guest.choose("More")
    await guest.choose("Rules demos")
    await guest.choose("Sandbox")
    await until(lambda: "Rules demos" not in guest.text and "quit" in guest.text)
    guest.send("s" + "q")
    await guest.last_words()
    assert b"hosts-own" not in guest.received and len(list((home / "demos").iterdir())) == 1


async def test_each_guest_has_their_own_size_colours_and_characters(venue, home):
    await venue.start()
    rich = await venue.guest(size=(120, 40), env={"COLORTERM": "truecolor"})
    poor = await venue.guest(term="xterm", env={"LANG": "C"})
    usual = await venue.guest()
    assert b";2;" in rich.received and "quit" in rich.text.splitlines()[39]
    assert poor.received.isascii() and not re.search(rb"[34]8;[25];", poor.received)
    assert b"8;5;" in usual.received and b"8;2;" not in usual.received and "▀" in usual.text
    await usual.choose("More")
    await usual.choose("Settings")
    await usual.choose("Characters")
    await usual.sees("> Characters")
    rich.channel.change_terminal_size(30, 20)
    await rich.sees("too small")
    assert not (home / "settings.json").exists()


async def test_enter_twice_on_open_a_table_waits_at_the_seating(venue):
    await venue.start()
    ann = await venue.guest(slips=True)
    ann.send(ENTER)
    await ann.sees("taking seats")
    ann.send(ENTER + DOWN)
    await until(lambda: ann.highlighted().startswith("Start now"))
    assert venue.table is None


async def test_a_backspace_too_many_in_your_name_keeps_your_seat(venue):
    await venue.start()
    ann = await venue.guest()
    await ann.choose("Open a table")
    await ann.choose("Seat 1", "\x7f" * 6 + "Zoë" + DOWN + "\x7f")
    await ann.sees("Zoë (you)")
    assert venue.room.names == ["Zoë"]


async def test_a_sealed_bid_is_on_show_and_can_be_changed_until_the_last_is_in(venue):
    ann, ben = await venue.seated(dealt(("Ann", "Ben")), 0, 1)
    race = venue.table.race
    await take_turn(venue.table, ann)
    first = race.answers[0].choice
    await ann.sees("u undo")
    assert ann.app.screen.shown.sealed.bids == (first,) and not ben.app.screen.shown.sealed.bids
    ann.send("u")
    await until(lambda: not race.answers)
    await take_turn(venue.table, ann, RIGHT + ENTER)
    await take_turn(venue.table, ben)
    ann.send("u")
    await ann.sees("Nothing to undo")
    assert race.now == 2 and race.answers[0].choice != first


async def test_a_whole_evening_can_be_had_by_taps_on_a_phone(venue):
    await venue.start()
    ann = await venue.guest(size=(40, 22))
    for words in ("Open a table", "c chat", "Good luck!", "Ann: Good luck!", "esc back"):
        await ann.tap(words)
    await ann.tap("Start now")
    await ann.sees_the_race()
