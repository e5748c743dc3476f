"""Guests in plain mode, over real connections, at the same tables as everyone else."""

import asyncio
import re

import asyncssh
import pytest

from tests.server.kit import (
    CODES,
    ENTER,
    OPENSSH,
    Client,
    betting,
    connect,
    dealt,
    keep_table,
    openssh,
    play_until,
    until,
)
from wildride_tui.plain.speech import card_name
from wildride_tui.rules.decisions import PlayCard


class Listener(Client, asyncssh.SSHClientSession):
    def __init__(self):
        super().__init__((80, 24))
        self._read_to = 0

    def data_received(self, data, datatype):
        self.received += data

    def connection_lost(self, exc):
        self.closed = True
        self.connection.close()

    def drop(self):
        self.connection.abort()

    def send(self, keys):
        self.channel.write(keys.encode())

    @property
    def heard(self):
        return self.received.decode().replace("\r\n", "\n")

    async def hears(self, words):
        """After whatever it was last found to have heard."""
        await until(lambda: words in self.heard[self._read_to :], lambda: f"{words}\n{self.heard}")
        self._read_to = self.heard.index(words, self._read_to) + len(words)

    async def says(self, line, reply):
        self.send(line + "\n")
        await self.hears(reply)


async def listener(venue, name="ann", command="plain", term=None):
    client = Listener()
    client.connection = await connect(venue.port, name)
    client.channel, _ = await client.connection.create_session(
        lambda: client, command, term_type=term, encoding=None
    )
    venue.clients.append(client)
    await client.hears("What next?")
    return client


async def back_in_seat(venue, seat, name):
    client = await listener(venue, name)
    await client.says(f"code {CODES[seat].lower()}", "Table 1")
    return client


def late_in_the_race(game):
    return len(game.traffic.places) >= 3 and not game.turn


@pytest.mark.parametrize(("command", "term"), [("plain", "xterm"), (None, None), (None, "dumb")])
async def test_it_is_asked_for_or_given_to_a_terminal_that_can_do_no_more(venue, command, term):
    await venue.start()
    ann = await listener(venue, command=command, term=term)
    await ann.says("quit", "Thanks for playing.")
    assert b"\x1b" not in ann.received
    assert (b"\r\n" in ann.received) == bool(term)


async def test_a_line_is_edited_at_a_terminal_and_outlasts_chat_that_breaks_in(venue):
    await venue.start()
    ann, ben = await listener(venue, term="xterm"), await listener(venue, "ben")
    ann.send("junk\x15say héllo theer\x7f\x7f")
    await ann.hears("theer\b \b\b \b")
    await ben.says("say [/] $4M", "Ben says")
    await ann.hears("\nBen says: [/] $4M\nWhat next? Enter for open a table > say héllo the")
    ann.send("re\r\n")
    await ben.hears("Ann says: héllo there\n")
    assert not venue.lobby.rooms, "CR LF is one Enter"
    await ann.says("mute ben", "You no longer hear Ben.")
    await ben.says("say psst", "psst")
    await ann.says("tables", "Also here: Ben.")
    assert "psst" not in ann.heard


async def test_plain_and_screen_guests_share_a_table(venue):
    await venue.start()
    ann = await listener(venue)
    await ann.says("\n", "Press Enter again")  # Twice.
    assert not venue.table, "Enter twice must not shut friends out"
    await ann.says("seats 3", "Type start")
    await ann.says("bots pro", "2 pro bots")
    await ann.says("board savanna", "Savanna Stretch")
    ben = await venue.guest("ben")
    await ben.choose("Join")
    await ann.hears("Seated: Ann and Ben.")
    await ann.says("start", "Ann: your bid for")
    assert venue.table.names == ("Ann", "Ben", "Pro")
    assert venue.table.brisk == {1}, "plain mode is brisk only when asked"
    await ann.says("pass", "Waiting for Ben.")
    await ann.says("cards", "Speed in your hand")
    await ann.says("say good luck", "Ann says")
    await ben.sees("good luck")
    ben.send(ENTER)
    await ann.hears("Lot 2 of 6")


async def test_only_the_runner_arranges_and_starts(venue):
    await venue.start()
    ann, ben = await listener(venue), await listener(venue, "ben")
    await ann.says("open", "Type start")
    await ben.hears("Enter for join 1")
    await ben.says("", "Waiting for Ann to start.")
    await ben.says("start", "That is for whoever runs the table.")
    await ann.says("leave", "The lobby")
    await ben.hears("Type start")


async def test_a_dropped_guest_rejoins_by_code_and_hears_no_other_hand_or_bet(venue):
    keep_table(venue.folder, play_until(dealt(("Ann", "Ben")), betting))
    await venue.start()
    ann, ben = await back_in_seat(venue, 0, "ann"), await back_in_seat(venue, 1, "ben")
    watcher = await listener(venue, "sam")
    await watcher.says("watch 1", "Waiting for")
    await ben.says("yellow", "Waiting for Ann.")
    ann.drop()
    await ben.hears("Ann has left.")
    ann = await back_in_seat(venue, 0, "ann")
    await ann.hears("which car do you back?")
    await ann.says("cards\nmoney\nlast 99\nwho", f"Your rejoin code is {CODES[0]}")
    await watcher.says("cards\nmoney\nlast 99\nwho", "Watching: Sam")

    game = venue.table.race.game
    public = {played.play.card for played in game.played}
    public |= {card for offer in game.auction.offers for card in offer.cards}
    secret = [card for card in game.hands[1] if card.lines[1:] and card not in public]
    assert secret
    await ben.says("cards\nmoney", "Bet 1 Yellow")
    for card in secret:
        assert f" {card_name(card)}." in ben.heard
        assert f" {card_name(card)}." not in ann.heard + watcher.heard
    assert "Bet 1 Yellow" not in ann.heard + watcher.heard
    assert CODES[1] not in ann.heard + watcher.heard


async def test_a_rival_who_changes_a_sealed_bid_does_not_interrupt(venue):
    keep_table(venue.folder, dealt(("Ann", "Ben", "Cy")))
    await venue.start()
    ann, ben = await back_in_seat(venue, 0, "ann"), await back_in_seat(venue, 1, "ben")
    await ann.hears("> ")
    before = ann.heard
    await ben.says("pass", "Waiting for Ann and Cy.")
    await ben.says("undo", "The last choice is taken back.")
    await ben.says("", "Waiting for")
    await ann.says("pass", "Waiting for Cy.")
    assert ann.heard == f"{before}\nWaiting for Cy.\n"


async def test_between_a_seasons_races_a_guest_hears_who_is_waiting(venue):
    table = dealt(("Ann", "Ben"), seed=2, tour=True)
    keep_table(venue.folder, play_until(table, lambda game: game is table.races[1].start))
    await venue.start()
    ann, ben = await back_in_seat(venue, 0, "ann"), await back_in_seat(venue, 1, "ben")
    await ben.hears("After race 1 of 2")
    await ann.says("\npass", "Waiting for Ben.")
    await ben.hears("Your turn: Ann is waiting.")


async def test_the_clock_warns_and_then_moves_the_game_on(venue):
    keep_table(venue.folder, dealt(("Ann", "bot:rookie")), clock=30)
    await venue.start()
    ann = await back_in_seat(venue, 0, "ann")
    await ann.hears("your bid for")
    venue.wait(25)
    await ann.hears("5 seconds left")
    venue.wait(6)
    await ann.hears("Your time ran out")
    await ann.hears("Lot 2 of 6")


async def test_a_stand_in_finishes_for_one_who_is_away_and_the_results_are_kept_for_them(venue):
    keep_table(venue.folder, play_until(dealt(("Ann", "Ben"), seed=2), late_in_the_race))
    await venue.start()
    ann = await back_in_seat(venue, 0, "ann")
    await ann.says("brief\nstandin ben", "A bot stands in for Ben.")
    await ann.says("standin", "Final results")
    await ann.hears("What next?")
    await ann.says("rematch", "Type start")
    ben = await listener(venue, "ben")
    await ben.says(f"code {CODES[1]}", "Final results")


async def test_a_latecomer_is_given_a_bots_seat(venue):
    table = dealt(("Ann", "bot:rookie"))
    keep_table(venue.folder, play_until(table, lambda game: type(game.pending[0]) is PlayCard))
    await venue.start()
    ann, cy = await back_in_seat(venue, 0, "ann"), await listener(venue, "cy")
    await cy.says("watch 1\nsit", "You have asked for Rookie's seat.")
    await ann.hears("Type allow Cy")
    await ann.says("allow cy", "Cy has sat down.")
    await cy.hears("Players: Ann and Cy.")
    await ann.says("money", "Cy: ")
    await ann.says("remove cy", "Cy has been removed.")
    await cy.hears("Ann has removed you from table 1.")
    await cy.hears("The lobby")


async def test_the_lobby_has_records_reviews_and_puzzles(venue, monkeypatch):
    monkeypatch.setattr("wildride_tui.review.seat_review.questions_in", lambda *_: [])
    keep_table(venue.folder, play_until(dealt(("Ann", "bot:rookie"), seed=2), late_in_the_race))
    await venue.start()
    ann = await listener(venue)
    await ann.says("review", "No game has been finished here yet.")
    await ann.says(f"code {CODES[0]}\nbrief\nstandin", "Final results")
    await ann.says("lobby", "The lobby")
    await ann.says("records", "Ann: 1 game")
    await ann.says("review", "Review 1: Aloha Sands")
    await ann.says("review 1", "Review of Ann on Aloha Sands.")
    await ann.says("puzzles", "Which puzzle?")
    assert not re.search(r"\$[\d.]+M", ann.heard)
    await ann.says("easy", "Which card?")


async def test_one_who_watched_the_seating_can_list_the_boards_and_later_name_a_seat(venue):
    await venue.start()
    ann, sam = await listener(venue), await listener(venue, "sam")
    await ann.says("open", "Type start")
    await sam.says("watch", "Waiting for Ann")
    await sam.says("boards", "2: Savanna Stretch")
    await sam.says("board 2", "That is for whoever runs the table.")
    await ann.says("clock 5", "'5' is not a choice")
    await ann.says("start", "your bid")
    await sam.says("standin", "\nThat is for the players, during a race.")
    await sam.says("sit rookie 2", "You have asked for Rookie 2's seat.")


async def test_join_alone_lists_the_tables_with_seats_and_help_names_each_command_once(venue):
    await venue.start()
    ann, ben, cy = [await listener(venue, name) for name in ("ann", "ben", "cy")]
    await ann.says("open", "Type start")
    await ben.says("open", "Type start")
    await cy.says("join", "Join 2: Aloha Sands, 1 of 4 seats taken: Ben.")
    await cy.says("help", "quit, or q")
    assert "quit:" not in cy.heard


async def test_a_flood_is_sent_away(venue):
    await venue.start()
    ann = await listener(venue)
    ann.send("track\n" * 5000)
    await ann.hears("Too much input")


@pytest.mark.skipif(not OPENSSH, reason="needs ssh")
async def test_a_script_plays_a_whole_game_through_openssh(venue):
    await venue.start()
    command, environ = openssh(venue.port, venue.scratch, "ann", "plain")
    pipes = dict.fromkeys(("stdin", "stdout"), asyncio.subprocess.PIPE)
    ssh = await asyncio.create_subprocess_exec(*command, env=environ, **pipes)
    venue.processes.append(ssh)
    out, _ = await asyncio.wait_for(
        ssh.communicate(b"brief\nopen\nquick\nstart\n" + b"\n" * 200), 60
    )
    assert ssh.returncode == 0
    assert re.search(r"\nFinal results\n(.+\n)+.*What next.*\nThanks for playing", out.decode())
    venue.processes.remove(ssh)


async def test_steering_is_changed_at_the_seating_and_at_the_table(venue):
    await venue.start()
    ann = await listener(venue)
    await ann.says("open", "Type start")
    await ann.says("steering brisk", "Your steering: brisk.")
    await ann.says("start", "Ann: your bid for")
    assert venue.table.brisk == {0}
    await ann.says("steering ask", "Steering for Ann: ask.")
    assert not venue.table.brisk
    await ann.says("playout", "three cars are home")
