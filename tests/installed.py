"""Install the game outside the checkout, from a wheel and from git, and use every part of it.

python -m tests.installed
"""

import asyncio
import json
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import asyncssh

from tests.pty_driver import PATIENCE, ROOT, Terminal


def run(*command):
    words = [str(word) for word in command]
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, text=True, cwd="/").stdout


def first_words(text):
    return [line.split()[0] for line in text.splitlines()]


async def lobby_opens(port):
    options = {"username": "guest", "known_hosts": None, "client_keys": None, "config": None}
    async with asyncio.timeout(PATIENCE), asyncssh.connect("127.0.0.1", port, **options) as link:
        guest = await link.create_process(term_type="xterm-256color", term_size=(80, 24))
        await guest.stdout.readuntil("Open a table")


def try_out(source, folder):
    run(sys.executable, "-m", "venv", folder)
    run(folder / "bin/pip", "install", "--quiet", source)
    home = folder / "home"
    wildride = ("sh", "-c", 'cd / && exec "$@"', "sh", "env", f"WILDRIDE_HOME={home}")
    wildride += (folder / "bin/wildride",)

    boards = first_words(run(*wildride, "board", "list"))
    assert sorted(boards) == sorted(path.stem for path in (ROOT / "boards").glob("*.yaml"))
    for board in boards:
        games = run(*wildride, "simulate", "--board", board, "--games", 2, "--json")
        assert json.loads(games)["games"] == 2
        with Terminal((*wildride, "play", "--players", "Ann,Ben", "--board", board), home) as game:
            game.wait_for("lot 1 of 6")
    run(*wildride, "board", "new", folder / "mine.yaml")

    topics = first_words(run(*wildride, "demo", "--list"))
    assert topics and all(run(*wildride, "demo", topic, "--print") for topic in topics)
    with Terminal((*wildride, "demo", "ramps"), home) as demo:
        demo.wait_for("quit")

    with Terminal((*wildride, "serve", "--port", 0, "--anyone"), home) as server:
        server.wait_until(lambda: "SHA256:" in server.text)
        asyncio.run(lobby_opens(int(re.search(r"ssh -p (\d+)", server.text)[1])))
    print(f"{source}: {len(boards)} boards, {len(topics)} demos and the server all work.")


def main():
    with TemporaryDirectory() as name:
        scratch = Path(name)
        run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "-w", scratch, ROOT)
        try_out(next(scratch.glob("*.whl")), scratch / "from-wheel")
        try_out(f"git+{ROOT.as_uri()}", scratch / "from-git")


if __name__ == "__main__":
    main()
