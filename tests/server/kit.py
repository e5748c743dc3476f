"""Guests for tests: real connections on loopback, and the screens that their bytes draw."""

import asyncio
import fcntl
import os
import re
import shutil
import struct
import termios
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random

import asyncssh
import pyte

from wildride_tui.files.rule_sets import load_rules
from wildride_tui.server.rooms.room_file import RoomFile, SavedGroup, SavedSeating
from wildride_tui.table.game_setup import GameSetup
from wildride_tui.table.saving import SavedTable
from wildride_tui.ui.race.page import RacePage

PATIENCE = float(os.environ.get("WAIT", 20))
HOST = "127.0.0.1"
SAMPLES = Path(__file__).parents[1] / "samples"
PASSPHRASE = "tiki-boda-lumo-sena"
OPENSSH = shutil.which("ssh")
ENTER, ESCAPE, UP, DOWN, RIGHT, LEFT = "\r", "\x1b", "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
CODES = ("AAAA-2222", "BBBB-3333", "CCCC-4444", "DDDD-5555", "EEEE-6666", "FFFF-7777")
COLOUR = re.compile(rb"\x1b\[[\d;]*m")
BELL = re.compile(rb"\x1b\]2;[^\a]*\a|(\a)")


async def until(condition, explain=str, seconds=PATIENCE):
    deadline = asyncio.get_running_loop().time() + seconds
    while not (result := condition()):
        assert asyncio.get_running_loop().time() < deadline, f"still waiting:\n{explain()}"
        await asyncio.sleep(0.005)
    return result


def connect(port, name="ann", **options):
    """Nothing of the user's own ssh set-up is read."""
    usual = {"password": PASSPHRASE, "client_keys": None, "agent_path": None, "gss_host": None}
    return asyncssh.connect(
        HOST, port, username=name, known_hosts=None, config=None, **usual | options
    )


def openssh(port, folder, name="ann", *options, password=PASSPHRASE):
    """The command and its environment."""
    askpass = folder / "askpass"
    if not askpass.exists():
        askpass.write_text('#!/bin/sh\necho "$GUESS"\n')
        askpass.chmod(0o700)
    settings = [
        f"UserKnownHostsFile={folder / 'known_hosts'}",
        "StrictHostKeyChecking=accept-new",
        "IdentityAgent=none",
        "IdentityFile=none",
        "LogLevel=ERROR",
    ]
    command = [OPENSSH, "-F", os.devnull, *(f"-o{each}" for each in settings), "-p", str(port)]
    environ = {"SSH_ASKPASS": str(askpass), "SSH_ASKPASS_REQUIRE": "force", "GUESS": password}
    return [*command, f"{name}@{HOST}", *options], {**environ, "TERM": "xterm-256color"}


class Client:
    """A terminal. A subclass connects it, and gives it `send` and `drop`."""

    def __init__(self, size):
        self.received = bytearray()
        self.closed = False
        self.screen = pyte.Screen(*size)
        self._stream, self._drawn = pyte.ByteStream(self.screen), 0

    @property
    def text(self):
        self._stream.feed(COLOUR.sub(b"", self.received[self._drawn :]))  # Three times as quick.
        self._drawn = len(self.received)
        lines, columns = self.screen.buffer, range(self.screen.columns)
        return "\n".join(
            "".join(lines[y][x].data for x in columns).rstrip() for y in range(self.screen.lines)
        )

    @property
    def bells(self):
        return BELL.findall(self.received).count(b"\a")

    @property
    def code(self):
        return re.search(r"ejoin code\D*?(\w{4}-\w{4})", self.text)[1]

    def highlighted(self):
        found = re.search(r"▸ ([A-Z][A-Za-z-]+( [^\s▀]+)*)", self.text)
        return found and found[1]

    async def sees(self, words):
        await until(lambda: words in self.text, lambda: f"no {words!r} in\n{self.text}")

    async def choose(self, label, key=ENTER):
        """Go down a menu to a row, and press a key there."""
        await until(lambda: self.highlighted(), lambda: self.text)
        await self.sees(label)
        tries = count()
        while not (row := await until(self.highlighted)).startswith(label):
            assert next(tries) < 40, f"no row {label!r} in\n{self.text}"
            self.send(DOWN)
            await until(lambda row=row: self.highlighted() not in (row, None), lambda: self.text)
        await self.press(key)

    async def press(self, keys):
        """And give the screen a moment to change, if it is going to."""
        before = self.text
        self.send(keys)
        with suppress(AssertionError):
            await until(lambda: self.text != before, seconds=1)

    async def tap(self, words):
        await self.sees(words)
        y, line = next((y, s) for y, s in enumerate(self.text.splitlines(), 1) if words in s)
        x = line.index(words) + 1
        await self.press(f"\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m")

    async def take(self, label):
        """A job from the list under "more"."""
        page = self.app.screen
        self.send(".")
        await until(lambda: page.job_list.shown, lambda: self.text)
        jobs = page.listed_jobs()
        wanted = [job.label for job in jobs].index(label)
        self.send(
            DOWN * ((wanted - jobs.index(page.job_list.highlighted(jobs))) % len(jobs)) + ENTER
        )

    async def sees_the_race(self):
        app = self.app
        await until(lambda: isinstance(app.screen, RacePage) and app.screen.canvas and app.painted)
        await until(lambda: "taking seats" not in self.text and "Say: " not in self.text)

    async def is_asked(self):
        await self.sees_the_race()
        await until(lambda: self.app.screen.asker.chooser, lambda: self.text)

    async def loses(self, words):
        await until(lambda: words not in self.text, lambda: f"still {words!r} in\n{self.text}")

    async def rejoin(self, code):
        await self.choose("Rejoin or join")
        await self.sees("Type your rejoin code")
        self.send(f"\x1b[200~{code}\x1b[201~{ENTER}")

    async def watch(self):
        await self.choose("Watch a table")
        await self.choose("Table 1")

    async def last_words(self):
        """What is left on the ordinary screen, which must have been restored."""
        await until(lambda: self.closed, lambda: self.text)
        before, left, after = bytes(self.received).rpartition(b"\x1b[?1049l")
        assert left and b"\x1b[?25h" in before and b"\x1b[?1003l" in before
        return re.sub(r"\x1b\]2;\a|\x1b\[23;0t|\r", "", after.decode())


class LibraryClient(Client, asyncssh.SSHClientSession):
    @classmethod
    async def open(cls, port, name="ann", size=(80, 24), term="xterm-256color", env=(), **options):
        self = cls(size)
        self.connection = await connect(port, name, **options)
        self.channel, _ = await self.connection.create_session(
            lambda: self, term_type=term, term_size=size, env=env, encoding=None, window=2**16
        )
        return self

    def data_received(self, data, datatype):
        self.received += data

    def connection_lost(self, exc):
        self.closed = True
        self.connection.close()

    def send(self, keys):
        self.channel.write(keys if isinstance(keys, bytes) else keys.encode())

    def drop(self):
        self.connection.abort()


class OpenSSHClient(Client):
    @classmethod
    async def open(cls, port, folder, name):
        self = cls((80, 24))
        self._pty, far_end = os.openpty()
        fcntl.ioctl(far_end, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        command, environ = openssh(port, folder, name)
        self.process = await asyncio.create_subprocess_exec(
            *command, env=environ, stdin=far_end, stdout=far_end, stderr=far_end
        )
        os.close(far_end)
        asyncio.get_running_loop().add_reader(self._pty, self._read)
        return self

    def _read(self):
        data = b""
        with suppress(OSError):
            data = os.read(self._pty, 65536)
        self.received += data
        if not data:
            asyncio.get_running_loop().remove_reader(self._pty)
            os.close(self._pty)
            self.closed = True

    def send(self, keys):
        os.write(self._pty, keys.encode())

    def drop(self):
        if self.process.returncode is None:
            self.process.kill()


def dealt(players=("Ann", "Ben", "Cat"), seed=1, rules=None, **setup):
    return SavedTable(GameSetup(rules or load_rules(), players, seed=seed, **setup).deal())


def play_until(table, condition, seed=1):
    rng = Random(seed)
    while not condition(table.race.game):
        decision = table.race.game.pending[0]
        table.answer(decision.seat, rng.choice(decision.options))
    return table


def racing(game):
    return len(game.played) >= 2 and not game.turn


def betting(game):
    return game.view(None).betting


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


def listed(key, options=""):
    """Its line in a list of keys."""
    return f"{options} {key.export_public_key().decode()}".lstrip()


def keep_table(folder, table, number=1, codes=CODES, keys=(), clock=0, slow=False, **more):
    """As if an earlier server had left it."""
    prints = {seat: key.get_fingerprint() for seat, key in enumerate(keys)}
    parties = [SavedGroup(seats=(n,), code=codes[n], key=prints.get(n)) for n in table.humans]
    game, bots = table.to_save(), [player.bot or "rookie" for player in table.players]
    seating = SavedSeating(
        names=(), bots=bots, boards=["aloha-sands"], rules=game.rules, clock=clock, slow=slow
    )
    path = folder / "tables" / f"{number}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(RoomFile(parties=parties, game=game, seating=seating, **more).model_dump_json())
    return path
