"""The frozen samples, and ways to spoil them."""

from pathlib import Path
from random import Random

import pytest

from wildride_tui.files.boards.library import read_board
from wildride_tui.files.reading.faults import Faulty
from wildride_tui.rules.game import Game

SAMPLES = Path(__file__).parents[1] / "samples"
BOARD = (SAMPLES / "board-1.yaml").read_text("utf-8")
RULES = (SAMPLES / "rules-1.yaml").read_text("utf-8")
SAVE = (SAMPLES / "save-1-unfinished.json").read_text("utf-8")
SETTINGS = (SAMPLES / "settings-1.json").read_text("utf-8")
OVAL = """
format: 1
name: Oval
loop: true
grid: [start left 2, start middle 2, start right 2, start left 1, start middle 1, start right 1]
road:
  - {name: start, straight: 6}
  - {name: east, hairpin: right, spaces: [3, 4, 5], radius: 2}
  - {name: back, straight: 6, stretch: auto}
  - {name: west, hairpin: right, spaces: [3, 4, 5], radius: 2}
"""

ENCODINGS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be without a mark": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1252": lambda text: text.encode("windows-1252"),
    "trailing spaces": lambda text: text.replace("\n", " \t \n").encode(),
}


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def edit(text, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return text


def straight_board(*pieces, more=""):
    """A board from point to point: the grid, these pieces, and a last straight."""
    road = "".join(f"  - {{{piece}}}\n" for piece in pieces)
    grid = ", ".join(f"start {lane} {n}" for n in (2, 1) for lane in ("left", "middle", "right"))
    return (
        f"format: 1\nname: Test\ngrid: [{grid}]\nroad:\n  - {{name: start, straight: 2}}\n"
        f"{road}  - {{name: end, straight: 2}}\n{more}\n"
    )


def faults_of(path, content, read=read_board):
    with pytest.raises(Faulty) as caught:
        read(write(path, content))
    return caught.value.faults


def play_at_random(track, rules, players, seed):
    rng = Random(seed)
    game = Game.new(track, rules, players, rng)
    for _ in range(5000):
        if game.result:
            return game.result
        decision = game.pending[0]
        game.answer(decision.seat, rng.choice(decision.options))
    raise AssertionError("The game does not end.")
