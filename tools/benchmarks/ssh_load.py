"""What a busy server costs: python -m tools.benchmarks.ssh_load [SECONDS]

It starts `wildride serve` on loopback, and takes about ten minutes.
"""

import asyncio
import os
import subprocess
import sys
import tempfile
from contextlib import asynccontextmanager
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

from tests.server.conftest import Venue
from tests.server.kit import (
    CODES,
    ENTER,
    HOST,
    LEFT,
    RIGHT,
    LibraryClient,
    connect,
    dealt,
    keep_table,
    play_until,
)

TABLES, JOINS, CLOCK = 10, 200, 60
NAMES = ("Ann", "Ben", "Cat", "Dan", "Eve", "Fay")
BOARDS = ("aloha-sands", "savanna-stretch")
LOBBY = 60
STILL = 0.5
"""Seconds without a frame, after which a player takes it that they are being asked."""


class Player(LibraryClient):
    """Keeps no screen, so that the clients cost little beside the server."""

    to_play, painted_at = False, 0.0

    def __init__(self, size):
        super().__init__(size)
        self.painted = asyncio.Event()

    def data_received(self, data, datatype):
        self.received = self.received[-20_000:] + data  # The cursor follows a frame by itself.
        self.painted_at = perf_counter()
        self.painted.set()
        if (title := data.rfind(b"\x1b]2;")) >= 0:
            self.to_play = data[title + 4 :].startswith(b"Your turn")

    async def press(self, keys, until=b""):
        """The seconds to the next paint, or to the one that holds some words."""
        began, self.received = perf_counter(), b""
        self.send(keys)
        async with asyncio.timeout(30 if until else 3):
            while self.painted_at < began or until not in self.received:
                self.painted.clear()
                await self.painted.wait()
        return self.painted_at - began

    async def chat(self, rng):
        """A remark about every half minute, while somebody else is to play."""
        while True:
            await asyncio.sleep(rng.uniform(15, 45))
            if not self.to_play:
                self.send(rng.choice("+-"))

    async def play(self, rng, times):
        """Look at the next option, go back, and choose: a key about every second."""
        while True:
            for key in (RIGHT, LEFT, ENTER):
                while not self.to_play or perf_counter() - self.painted_at < STILL:
                    await asyncio.sleep(0.1)
                await asyncio.sleep(rng.uniform(0, 0.8))
                try:
                    times.append(await self.press(key))
                except TimeoutError:
                    times.append(3)


async def sit_down(port, table, seat):
    player = await Player.open(port, "guest", size=(100, 30))
    await player.press("", until=b"quit")
    await player.press("3" + ENTER, until=b"Code")
    await player.press(f"\x1b[200~{code_for(table, seat)}\x1b[201~{ENTER}", until=b"hat")
    return player


def code_for(table, seat):
    return f"{CODES[seat][:5]}{table:04}"


@asynccontextmanager
async def server_with(tables, champions=0):
    """Tables of six, each on a clock and just past its auction, and one with five champions."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["WILDRIDE_HOME"] = home
        venue = Venue(Path(home), Path(home))
        for number in range(tables):
            table = dealt(NAMES, number, board=BOARDS[number % 2])
            play_until(table, lambda game: game.to_play is not None)
            codes = [code_for(number, seat) for seat in range(6)]
            keep_table(venue.folder, table, number + 1, codes, clock=CLOCK)
        table = dealt(("Ann", *["bot:champion"] * 5))
        keep_table(venue.folder, table, tables + 1, [code_for(tables, 0)])
        for number in range(tables + 1, tables + 1 + champions):
            table = dealt(("Ann", *["bot:champion"] * 5), number, board=BOARDS[number % 2])
            keep_table(venue.folder, table, number + 1, [code_for(number, 0)])
        if champions:
            number = tables + 1 + champions
            table = dealt(("Ann", *["bot:rookie"] * 5))
            keep_table(venue.folder, table, number + 1, [code_for(number, 0)])
        process, _ = await venue.run_command("--anyone")
        log = asyncio.create_task(process.stdout.read())
        try:
            yield process.pid, venue.port
        finally:
            process.terminate()
            lines = (await asyncio.wait_for(log, 30)).decode().splitlines()
            assert not (faults := [line for line in lines if "failed" in line]), faults


def megabytes(pid):
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) / 1024


def children_megabytes(pid):
    """The bots' processes, and the small one with which Python keeps track of them."""
    rows = subprocess.check_output(["ps", "-A", "-o", "ppid=,rss="], text=True).splitlines()
    return sorted(round(int(rss) / 1024) for up, rss in map(str.split, rows) if int(up) == pid)


async def be_a_nuisance(port, table):
    """One guest stops reading. Another keeps five champions thinking, and holds keys down."""
    (await Player.open(port, size=(250, 80))).channel.pause_reading()
    player = await sit_down(port, table, 0)
    while True:
        player.send((RIGHT + "h") * 10 + ENTER)
        await asyncio.sleep(0.1)


async def crowd_the_lobby(port, ready):
    """One of those in it opens a table, and changes its seats four times a second."""
    for number in range(LOBBY):
        await Player.open(port, f"guest{number}", size=(100, 30))
    await asyncio.sleep(3)
    opener = await LibraryClient.open(port, "opener", size=(100, 30))
    await opener.choose("Open a table")
    await opener.choose("Seats", RIGHT)
    ready.set()
    for key in cycle((RIGHT, LEFT)):
        opener.send(key)
        await asyncio.sleep(0.25)


async def race(tables, seconds, nuisance=False, lobby=False):
    """Prints the figures, and returns the 95th percentile."""
    async with server_with(tables) as (pid, port):
        empty, times = megabytes(pid), []
        players = [await sit_down(port, t, seat) for t in range(tables) for seat in range(6)]
        playing, ready = [], asyncio.Event()
        if lobby:
            playing.append(asyncio.create_task(crowd_the_lobby(port, ready)))
            await asyncio.wait_for(ready.wait(), 120)
        playing += [asyncio.create_task(p.play(Random(n), times)) for n, p in enumerate(players)]
        playing += [asyncio.create_task(p.chat(Random(-n))) for n, p in enumerate(players)]
        if nuisance:
            playing.append(asyncio.create_task(be_a_nuisance(port, tables)))
        await asyncio.sleep(seconds)
        each = (megabytes(pid) - empty) / (len(players) + 2 * nuisance + LOBBY * lobby)
        children = children_megabytes(pid)
        for task in playing:
            assert task.cancel(), task.exception()
    slow = quantiles(times, n=20)[-1]
    print(
        f"{tables:2} x 6 players{' and a nuisance' * nuisance}{', full lobby' * lobby}:"
        f" {len(times)} keys, "
        f"key to paint {median(times) * 1000:.1f} ms median, {slow * 1000:.1f} ms 95th percentile; "
        f"{each:.2f} MB a connection, over {empty:.0f} MB; other processes {children} MB; "
        f"load average {os.getloadavg()[0]:.1f}"
    )
    return median(times), slow


async def come_and_go():
    async with server_with(1) as (pid, port):
        sizes = []
        for join in range(1, JOINS + 1):
            (await sit_down(port, 0, join % 6)).drop()
            if join % (JOINS // 5) == 0:
                sizes.append(f"{megabytes(pid):.1f}")
    print(f"MB after every {JOINS // 5} of {JOINS} joins and leaves: {', '.join(sizes)}")


async def mixed_bots(seconds):
    """Ten tables of champions and one of rookies, each with a person who plays at once."""

    async with server_with(0, champions=TABLES) as (pid, port):
        people = [await plain_seat(port, number) for number in range(1, TABLES + 2)]
        waits = [[] for _ in people]
        playing = [
            asyncio.create_task(take_defaults(*each)) for each in zip(people, waits, strict=True)
        ]
        largest = 0
        for _ in range(int(seconds)):
            await asyncio.sleep(1)
            largest = max(largest, *children_megabytes(pid))
        for task in playing:
            task.cancel()
    champions = [wait for each in waits[:-1] for wait in each]
    print(
        f"Longest wait for five rookies {max(waits[-1]):.2f} s, and for five champions "
        f"{max(champions):.1f} s; the largest bots' process {largest} MB"
    )


async def plain_seat(port, table):
    process = await (await connect(port)).create_process("plain")
    await process.stdout.readuntil("> ")
    process.stdin.write(f"code {code_for(table, 0)}\n")
    await process.stdout.readuntil("> ")
    return process


async def take_defaults(process, waits):
    while True:
        await asyncio.sleep(0.2)
        began = perf_counter()
        process.stdin.write("\n")
        if "Final results" in await process.stdout.readuntil("> "):
            return
        waits.append(perf_counter() - began)


async def slow_link(seconds):
    """A watcher of a quick table, behind a relay that takes all at once and passes on 64 kbit/s."""
    lags = []

    async def relay(reader, writer):
        far_reader, far_writer = await asyncio.open_connection(HOST, port)
        queue = asyncio.Queue()

        async def carry(source, deliver):
            while data := await source.read(400):
                deliver(data)

        carrying = [
            asyncio.create_task(carry(reader, far_writer.write)),
            asyncio.create_task(
                carry(far_reader, lambda data: queue.put_nowait((perf_counter(), data)))
            ),
        ]
        while not any(task.done() for task in carrying):
            sent, data = await queue.get()
            await asyncio.sleep(len(data) / 8000)
            writer.write(data)
            lags.append(perf_counter() - sent)

    async with server_with(1) as (_, port), await asyncio.start_server(relay, HOST, 0) as slow:
        players = [await sit_down(port, 0, seat) for seat in range(6)]
        watcher = await LibraryClient.open(slow.sockets[0].getsockname()[1], size=(160, 45))
        await watcher.watch()
        await asyncio.sleep(8)
        lags.clear()
        for _ in range(int(seconds * 2)):
            for player in players:
                if player.to_play:
                    player.send("d" + ENTER)
            await asyncio.sleep(0.5)
        watcher.drop()
    print(
        f"At 64 kbit/s and 160x45: {median(lags):.1f} s behind as a rule, {max(lags):.1f} s at most"
    )


async def main(seconds):
    alone, crowded = await race(1, seconds), await race(TABLES, seconds)
    print(f"95th percentile, crowded to alone: {crowded[1] / alone[1]:.1f} times")
    busy = await race(1, seconds, lobby=True)
    print(
        f"Full lobby to alone: {busy[0] / alone[0]:.1f} times, {busy[1] / alone[1]:.1f} at the 95th"
    )
    await race(1, seconds, nuisance=True)
    await mixed_bots(3 * seconds)
    await slow_link(seconds)
    await come_and_go()


if __name__ == "__main__":
    asyncio.run(main(float(sys.argv[1]) if sys.argv[1:] else 60))
