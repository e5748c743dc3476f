"""Remakes screenshots/ from the real program on a pty.

    python -m tools.screenshots [FOLDER]

Needs the `pictures` extra, Chromium and the font DejaVu Sans Mono. Each moment is found by playing
seeded games, so the pictures survive a change to a board or a bot.
"""

import sys
from contextlib import contextmanager
from functools import cache
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from PIL import Image

from tests.moments import asked, played_game, save_at
from tests.pty_driver import ENTER, ROOT, WILDRIDE, Terminal
from tools.screenshots.party import party_picture
from tools.screenshots.render import indexed, render
from wildride_tui.bots.default_driving import default_choice
from wildride_tui.files.boards.library import TOUR_BOARDS, load_board
from wildride_tui.rules.cards import Power
from wildride_tui.rules.decisions import Bid, Drive, PlayCard
from wildride_tui.rules.events import AnimalMoved
from wildride_tui.table.replay import MARKS

ALOHA, SAVANNA = TOUR_BOARDS
PLAYERS = ("Ann", "Ben", "Cat", "Dev")
SEEDS = range(1, 40)
NARROW, SMALL, MEDIUM, LARGE = (40, 24), (80, 24), (120, 36), (190, 40)
FILM = (100, 30)
HOLD = 1200
"""Milliseconds for which a film rests before and after each move."""


@cache
def game(board, seed):
    return played_game(PLAYERS, seed, board, open_hands=True)


def find(board, kind, wanted):
    """The first table and moment at which `wanted` likes the game and the answer given to it."""
    for seed in SEEDS:
        table = game(board, seed)
        for moment, answer in asked(table, kind):
            if wanted(table.race.game_at(moment), answer):
                return table, moment
    raise SystemExit(f"No game on {board} has a moment like {wanted.__name__}.")


def third_lot(game, answer):
    return len(game.teams.owners) == 2


def mid_race(game, answer):
    view = game.view(None)
    on_track = len(view.traffic.cars) == 6
    animals_about = len(list(view.traffic.animals())) >= len(view.traffic.track.animals) / 2
    return len(view.played) >= 9 and on_track and animals_about and len(answer.decision.options) > 3


def long_card(game, answer):
    return mid_race(game, answer) and len(answer.choice.card.lines) > 3


def pack_among_animals(game, answer):
    """Every car is side on, and most are close to the elephant."""
    traffic, road = game.traffic, load_board(SAVANNA).board.road
    spaces, animals = traffic.cars.values(), {a.name: p for a, p in traffic.animals()}
    if len(animals) < 3 or len(spaces) < 6 or len(answer.choice.card.lines) < 3:
        return False
    near = [
        space for space in spaces if abs(traffic.track.fronts[space] - animals["elephant"].line) < 9
    ]
    side_on = [
        space for space in spaces if traffic.track.straight[space] and road.heading(space)[0]
    ]
    plain_card = game.teams.powers[answer.decision.seat] not in (Power.STRATEGIC, Power.TRICKY)
    return plain_card and len(near) >= 4 and len(side_on) == 6


def jump(game, answer):
    jumps = any(MARKS["jump"](event, game.turn.traffic.track) for event in answer.events)
    return jumps and answer.choice == default_choice(game.turn)


def animal_move(game, answer):
    walks = any(isinstance(event, AnimalMoved) and event.to is not None for event in answer.events)
    return walks and len(game.played) > 5 and answer.choice == default_choice(game.turn)


@contextmanager
def opened(place, size, *flags):
    """The program resumed at a table and moment, or at its home screen."""
    with TemporaryDirectory() as home:
        words = ("resume", save_at(*place, Path(home, "game.json"))) if place else ()
        command = (*WILDRIDE, *words, *flags)
        with Terminal(command, home, size=size, environ={"COLORTERM": "truecolor"}) as terminal:
            terminal.wait_until(lambda: "quit" in terminal.text or "more" in terminal.text)
            terminal.settle(0.6)
            yield terminal


def still(path, place, size=SMALL, *flags, keys=""):
    with opened(place, size, *flags, "--speed", "instant") as terminal:
        for key in keys:
            terminal.press(key)
        picture = render(terminal.cells)
    indexed(picture).save(path, optimize=True)


def move_on_film(place, size):
    """Each frame that follows Enter, with its time on screen."""
    with opened(place, size, "--speed", "slow") as terminal:
        frames, times = [terminal.cells], []
        terminal.type(ENTER)
        while terminal.read(2):
            times.append(monotonic())
            terminal.settle(0.02)
            frames.append(terminal.cells)
    gaps = [round(1000 * (later - time)) for time, later in pairwise(times)]
    return zip(map(render, frames), [HOLD, *gaps, HOLD], strict=True)


def film(path, places, size=FILM):
    frames, durations = zip(
        *(f for place in places for f in move_on_film(place, size)), strict=True
    )
    # One palette for all, so that a frame need hold only what has changed.
    width, height = frames[0].size
    reel = Image.new("RGB", (width, height * len(frames)))
    for number, frame in enumerate(frames):
        reel.paste(frame, (0, number * height))
    reel = indexed(reel)
    first, *rest = (
        reel.crop((0, top, width, top + height)) for top in range(0, reel.height, height)
    )
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


def main(folder=ROOT / "screenshots"):
    folder.mkdir(exist_ok=True)
    stops = {board: find(board, Drive, mid_race) for board in TOUR_BOARDS}
    cards = {board: find(board, PlayCard, long_card) for board in TOUR_BOARDS}
    finished = game(ALOHA, SEEDS[0])
    still(folder / "home.png", None)
    for board, place in cards.items():
        still(folder / f"{board}.png", place)
    still(folder / "close-up.png", stops[ALOHA], keys="z")
    still(folder / "narrow.png", stops[SAVANNA], NARROW)
    still(folder / "auction.png", find(ALOHA, Bid, third_lot))
    still(folder / "results.png", (finished, finished.race.now))
    still(folder / "ascii.png", cards[ALOHA], SMALL, "--ascii", "--palette", "none")
    still(folder / "race.png", find(SAVANNA, PlayCard, pack_among_animals), MEDIUM)
    still(folder / "large.png", cards[ALOHA], LARGE)
    still(folder / "demo.png", None, FILM, "demo", "wild-ride", "--scene", 3, keys=ENTER)
    party_picture(folder / "party.png")
    film(
        folder / "jump-and-animal.gif",
        [find(ALOHA, Drive, jump), find(SAVANNA, Drive, animal_move)],
    )
    for path in sorted(folder.iterdir()):
        print(f"{path.name:<24}{path.stat().st_size // 1000:>5} kB")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
