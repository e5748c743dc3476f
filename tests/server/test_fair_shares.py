"""No guest's link, bots or commands slow anybody else."""

import asyncio
import pickle
import sys
import threading

import pytest

from tests.server.kit import PATIENCE, dealt, play_until, racing, until
from wildride_tui.network import rates
from wildride_tui.rules import track
from wildride_tui.server import bot_pool
from wildride_tui.server.limits import FairShare
from wildride_tui.server.ssh.backlog import MOST_UNDER_WAY


async def test_the_lobby_is_drawn_again_only_for_those_who_would_see_a_change(venue):
    await venue.start()
    ann, ben, cy = [await venue.guest(name) for name in ("ann", "ben", "cy")]
    await ann.choose("Open a table")
    await cy.sees("1 of 4 seats taken")
    await ben.choose("Open a table", key="")
    frames, before = ben.app.screen.context.frames, ben.app.screen.canvas
    venue.room.arrange(ann.guest, venue.room.seating.with_seats(6, 1))
    assert cy.app.screen.canvas and "1 of 6" not in cy.text and len(frames.bystanders) == 2
    await cy.sees("1 of 6 seats taken")
    await until(lambda: not frames.bystanders)
    assert ben.app.screen.canvas is before


async def test_a_key_acts_on_the_rows_that_were_drawn(venue):
    await venue.start()
    ann, ben = await venue.guest("ann"), await venue.guest("ben")
    venue.lobby.open_table(ann.guest)
    ben.app.screen.take_key("enter", None)
    assert [room.names for room in venue.lobby.rooms] == [["Ann"], ["Ben"]]


async def test_a_link_that_is_behind_gets_no_frames_and_then_only_what_has_changed(venue):
    await venue.seated(play_until(dealt(), racing))
    sam = await venue.watcher()
    await sam.sees("Watching")
    arrived = asyncio.Event()
    sam.session._backlog._ping = arrived.wait
    sam.session._write("\x1b[0m" * MOST_UNDER_WAY)
    await until(lambda: sam.received.endswith(b"\x1b[0m" * MOST_UNDER_WAY))
    sent = len(sam.received)
    play_until(venue.table, lambda game: len(game.played) == 3 and not game.turn)
    await until(lambda: not sam.app.screen.source.local.behind)
    await asyncio.sleep(0.05)
    assert len(sam.received) == sent
    before = sam.text
    arrived.set()
    await until(lambda: sam.text != before)
    assert b"quit" not in sam.received[sent:], "The bottom row has not changed."


async def test_guests_who_wait_for_locked_records_keep_nobody_from_logging_in(venue):
    await venue.start()
    unlocked, loop = threading.Event(), asyncio.get_running_loop()
    for _ in range(venue.lobby.limits.guests):
        loop.run_in_executor(None, unlocked.wait, PATIENCE)
    try:
        ann = await asyncio.wait_for(venue.guest(), PATIENCE / 2)
        assert "Open a table" in ann.text
    finally:
        unlocked.set()


async def test_quick_bots_have_a_queue_of_their_own(venue):
    await venue.seated(dealt())
    pool_of = venue.table.executor_for
    assert pool_of("rookie") is pool_of("pro") is not pool_of("champion")


def test_a_bots_process_sees_one_track_however_often_it_is_sent():
    sent = dealt().race.board.track
    first, second = (pickle.loads(pickle.dumps(sent)) for _ in range(2))
    assert first is second and first.steps == sent.steps


def test_a_guest_who_keeps_the_server_busy_is_held_to_a_share_of_it(monkeypatch):
    now = 0
    monkeypatch.setattr(rates, "monotonic", lambda: now)
    share = FairShare(0)
    assert share.rest_after(0.3) == FairShare.LONGEST_BREATH
    for _ in range(2000):
        now += 0.045 + share.rest_after(0.045)
    assert 2000 * 0.045 / now == pytest.approx(FairShare.SHARE, rel=0.05)


def test_a_bots_process_that_has_grown_forgets_what_it_has_worked_out(monkeypatch):
    _, parts = dealt().race.board.track.__reduce__()
    monkeypatch.setattr(bot_pool, "MOST_BLOCKS", 0)
    monkeypatch.setattr(sys, "modules", {track.__name__: track})
    first, second = (bot_pool._run(lambda: track._track_of(*parts)) for _ in range(2))
    assert first is not second
