"""Install the game outside the checkout, from a wheel and from git, and use every part of it.

python -m tools.installed
"""

import asyncio
import json
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import asyncssh

from tests.chromium import link_on
from tests.pty_driver import ENTER, PATIENCE, ROOT, Terminal
from tests.web.kit import Client, until

SAMPLES = ROOT / "tests" / "samples"
FIRST_BOT = """
class First:
    def choose(self, view, decision):
        return decision.options[0]
"""


def run(*command, typed=None):
    words = [str(word) for word in command]
    return subprocess.run(
        words, check=True, input=typed, stdout=subprocess.PIPE, text=True, cwd="/"
    ).stdout


def first_words(text):
    return [line.split()[0] for line in text.splitlines()]


async def lobby_opens(port):
    options = {"username": "guest", "known_hosts": None, "client_keys": None, "config": None}
    async with asyncio.timeout(PATIENCE), asyncssh.connect("127.0.0.1", port, **options) as link:
        guest = await link.create_process(term_type="xterm-256color", term_size=(80, 24))
        await guest.stdout.readuntil("Open a table")


class Installed:
    """The command in a new environment, run from outside the checkout."""

    def __init__(self, source, folder):
        run(sys.executable, "-m", "venv", folder)
        run(folder / "bin/pip", "install", "--quiet", source)
        self.folder, self.home = folder, folder / "home"
        self.command = ("sh", "-c", 'cd / && exec "$@"', "sh", "env", f"WILDRIDE_HOME={self.home}")
        self.command += (folder / "bin/wildride",)
        self.used = set()

    def __call__(self, *words, typed=None):
        self.used.add(words[0])
        return run(*self.command, *words, typed=typed)

    def json(self, *words):
        return json.loads(self(*words, "--json"))

    def terminal(self, *words):
        self.used.add(words[0])
        return Terminal((*self.command, *words), self.home)

    def opens(self, *words, showing="quit|more"):
        """By default, as far as the bar of keys."""
        with self.terminal(*words) as terminal:
            terminal.wait_until(lambda: re.search(showing, terminal.text))
            assert "crashed" not in terminal.text


def boards_and_games(wildride):
    boards = first_words(wildride("board", "list"))
    assert sorted(boards) == sorted(path.stem for path in (ROOT / "boards").glob("*.yaml"))
    for board in boards:
        assert wildride.json("simulate", "--board", board, "--games", 2)["games"] == 2
        wildride.opens("play", "--players", "Ann,Ben", "--board", board, showing="Ann")
    wildride.opens("resume")
    wildride("board", "new", wildride.folder / "mine.yaml")
    assert "No faults" in wildride("board", "check", wildride.folder / "mine.yaml")
    season = "--season", "aloha,savanna", "--auction", "one-pass"
    assert "Saved" in wildride(
        "play", "--players", "Ann,bot:pro", *season, "--plain", typed="\n" * 9
    )


def bots_and_reviews(wildride):
    bot, games = wildride.folder / "first.py", wildride.folder / "games"
    bot.write_text(FIRST_BOT)
    players = "--players", f"bot:{bot},bot:champion"
    assert "mistakes" not in wildride.json("simulate", *players, "--games", 2, "--save-dir", games)
    game = games / "game-000001.json"
    wildride.opens("replay", game)
    assert wildride.json("review", game, "--seat", 0)["decisions"]
    wildride.opens("review", game, "--seat", 0)
    run(wildride.folder / "bin/python", SAMPLES / "program-1.py")
    assert list(wildride.folder.glob("lib/*/site-packages/wildride_tui/py.typed"))


def demos_and_puzzles(wildride):
    topics = first_words(wildride("demo", "--list"))
    assert topics and all(wildride("demo", topic, "--print") for topic in topics)
    assert "ramps" in wildride("demo", "--find", "jumping")
    wildride.opens("demo", "ramps")
    assert wildride("puzzle", "--daily", "--print")
    wildride.opens("puzzle", "--seed", 1)


def scores_and_records(wildride):
    assert wildride.json("score", SAMPLES / "sheet-1.yaml", "--record")["winners"]
    assert wildride.json("records")["players"]
    wildride.opens("score")
    wildride.opens("records")


def the_server(wildride):
    with wildride.terminal("serve", "--port", 0, "--anyone") as server:
        server.wait_until(lambda: "SHA256:" in server.text)
        asyncio.run(lobby_opens(int(re.search(r"ssh -p (\d+)", server.text)[1])))
        assert "SHA256:" in wildride("host", "invite")


async def phone_is_dealt_cards(link, party):
    address, _, secret = link.rpartition("/")
    phone = await Client(f"{address}/").join("Ann", secret)
    party.wait_for("Ann")
    party.type(ENTER)
    await until(lambda: party.settle(0) is not None and phone.go)
    for name in ("phone.css", "phone.js"):
        assert (await phone.session.get(f"{address}/{name}")).status == 200
    await phone.close()


def a_party(wildride):
    with wildride.terminal(
        "party", "--host", "127.0.0.1", "--port", 0, "--quick", "--speed", "instant"
    ) as party:
        asyncio.run(phone_is_dealt_cards(link_on(party), party))


def try_out(source, folder):
    wildride = Installed(source, folder)
    for part in boards_and_games, bots_and_reviews, demos_and_puzzles, scores_and_records:
        part(wildride)
    the_server(wildride)
    a_party(wildride)
    commands = set(first_words(wildride("--help").partition("Commands:\n")[2]))
    assert commands <= wildride.used, f"Never run: {commands - wildride.used}"
    print(f"{source}: all {len(commands)} commands work.")


def main():
    with TemporaryDirectory() as name:
        scratch = Path(name)
        run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "-w", scratch, ROOT)
        try_out(next(scratch.glob("*.whl")), scratch / "from-wheel")
        try_out(f"git+{ROOT.as_uri()}", scratch / "from-git")


if __name__ == "__main__":
    main()
