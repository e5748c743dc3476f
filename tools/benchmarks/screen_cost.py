"""What the screen costs, measured on the real program on a pty at 80x24 in 256 colours.

    python -m tools.benchmarks.screen_cost [ROUNDS]

Needs the `bench` extra, and Linux for the memory. Rivals take turns, and medians are compared,
so that a busy machine slows them alike.
"""

import re
import sys
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic, sleep

from tests.moments import asked, played_game, save_at
from tests.pty_driver import DOWN, ENTER, PATIENCE, RIGHT, WILDRIDE, Terminal
from wildride_tui.bots.default_driving import default_choice
from wildride_tui.files.boards.library import TOUR_BOARDS
from wildride_tui.rules.decisions import Drive, PlayCard

PLAYERS = ("Ann", "Ben", "Cat")
PLAY = (*WILDRIDE, "play", "--players", ",".join(PLAYERS), "--seed", 1)
EMPTY_APP = (sys.executable, "-c", "from textual.app import App; App().run()")
LIBRARIES = "import pydantic, typer, yaml; pydantic.TypeAdapter(int); "
EMPTY_APP_WITH_LIBRARIES = (*EMPTY_APP[:2], LIBRARIES + EMPTY_APP[2])
WHOLE_STATIC = (sys.executable, "-m", "tools.benchmarks.whole_static")
LAST_ROW = b"\x1b[24;1H"
IDLE_SECONDS = 3


def first_frames(folder, rounds):
    """Milliseconds from starting the process until the bottom row of its first screen arrives."""
    rivals = {
        "empty Textual app": (EMPTY_APP, LAST_ROW),
        "libraries alone": (EMPTY_APP_WITH_LIBRARIES, LAST_ROW),
        "wildride": (WILDRIDE, b"quit"),
        "wildride play": (PLAY, b"more"),
    }
    times = {name: [] for name in rivals}
    for _ in range(1 + rounds):
        for name, (command, sign) in rivals.items():
            # They share a home, so the home screen has a game to offer.
            with Terminal(command, folder) as terminal:
                while sign not in terminal.sent:
                    assert terminal.read(PATIENCE), name
                times[name].append(1000 * (monotonic() - terminal.started))
    # The first round fills the caches of bytecode and files.
    return {name: median(values[1:]) for name, values in times.items()}


def resumed(folder, table, moment):
    path = save_at(table, moment, folder / f"moment-{moment}.json")
    terminal = Terminal((*WILDRIDE, "resume", path), folder)
    terminal.wait_for("more")
    return terminal


def step_sizes(folder, moves=6):
    """Bytes for each step of some moves spread over a race on each board, at normal speed."""
    sizes = []
    for board in TOUR_BOARDS:
        table = played_game(PLAYERS, 1, board, open_hands=True)
        race = table.race
        moments = [moment for moment, _ in asked(table, Drive)]
        for moment in moments[:: len(moments) // moves][:moves]:
            with resumed(folder, table, moment) as terminal:
                # The first step's bytes include clearing away the stops and the prompt.
                sizes.append(len(terminal.press(ENTER)))
                for _ in default_choice(race.game_at(moment).turn).path[1:]:
                    sizes.append(len(terminal.read(PATIENCE) + terminal.settle(0.03)))
    return sizes


def key_to_paint(folder, rounds):
    """Milliseconds from a key until the last byte of what it changed."""
    table = played_game(PLAYERS, 1, open_hands=True)
    cards, stops = ([moment for moment, _ in asked(table, kind)] for kind in (PlayCard, Drive))
    rng = Random(1)
    with ExitStack() as stack:
        static = stack.enter_context(Terminal(WHOLE_STATIC, folder))
        static.wait_for("bet 1")
        rivals = {"whole-board Static": (static, RIGHT)}
        for name, moments, key in (("next card", cards, RIGHT), ("next stop", stops, DOWN)):
            terminal = stack.enter_context(resumed(folder, table, moments[len(moments) // 3]))
            rivals[name] = terminal, key
        times = {name: [] for name in rivals}
        for _ in range(4 * rounds):
            for name, (terminal, key) in rivals.items():
                sleep(rng.uniform(0, 0.02))  # Or keys would fall in step with Textual's ticks.
                began, patience = monotonic(), PATIENCE
                terminal.type(key)
                while terminal.read(patience):
                    painted, patience = monotonic(), 0.06
                assert patience < PATIENCE, name
                times[name].append(1000 * (painted - began))
    return {name: median(values) for name, values in times.items()}


def whole_game(folder, keys=""):
    """Bytes for a game played by Space and Enter, bytes while idle, and peak megabytes."""
    with Terminal((*PLAY, "--speed", "instant"), folder) as terminal:
        terminal.wait_for("more")
        for key in keys:
            terminal.press(key)
        idle = len(terminal.read(IDLE_SECONDS))
        while "Final results" not in (text := terminal.text):
            terminal.press(" " if text.splitlines()[-1].startswith(" space ") else ENTER)
        terminal.settle(0.5)
        idle += len(terminal.read(IDLE_SECONDS))
        status = Path(f"/proc/{terminal.process.pid}/status").read_text()
        return len(terminal.sent), idle, int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6


def report(name, figure, unit, target, aside=""):
    met = figure <= target
    shown = f"{figure:,.2f}" if isinstance(figure, float) else f"{figure:,}"
    print(
        f"{name:<28}{shown:>10} {unit:<6} at most {target:<10,}{'' if met else 'MISSED  '}{aside}"
    )
    return met


def compare(name, times, targets):
    (yardstick, base), *ours = times.items()
    return [
        report(f"{name}: {case}", ms / base, "x", target, f"{ms:.1f} ms; {yardstick} {base:.1f}")
        for (case, ms), target in zip(ours, targets, strict=True)
    ]


def main(rounds=15):
    with TemporaryDirectory() as name:
        folder = Path(name)
        frames = first_frames(folder, 3 * rounds)  # Starts vary more than keys do.
        libraries = frames.pop("libraries alone") / frames["empty Textual app"]
        met = compare("first frame", frames, (1.7, 2.0))
        print(f"  (the empty app with pydantic, Typer and PyYAML loaded: {libraries:.2f} x)")
        met += compare("key to paint", key_to_paint(folder, rounds), (1, 1))
        steps = step_sizes(folder)
        aside = f"median of {len(steps)}; largest {max(steps):,}"
        met.append(report("a car's step", round(median(steps)), "bytes", 600, aside))
        for view, keys in (("whole track", ""), ("close-up", "z")):
            sent, idle, memory = whole_game(folder, keys)
            met.append(report(f"a game: {view}", sent, "bytes", 1_500_000))
            met.append(report("  idle", idle, "bytes", 0, f"in {2 * IDLE_SECONDS} s"))
            met.append(report("  peak memory", memory, "MB", 80))
    return all(met)


if __name__ == "__main__":
    sys.exit(0 if main(*map(int, sys.argv[1:])) else "A target was missed.")
