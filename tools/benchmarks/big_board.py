"""How loading and drawing grow with a board, and how quickly a file past a limit is refused.

Run with `python -m tools.benchmarks.big_board`. Times are CPU time, the best of several runs.
"""

import tempfile
import time
import tracemalloc
from contextlib import suppress
from pathlib import Path

from wildride_tui.art.look import Look
from wildride_tui.art.scene import Scene
from wildride_tui.art.whole_track.picture import diagram
from wildride_tui.files.boards.builder import build_board
from wildride_tui.files.boards.library import DEFAULT_BOARD, find_board, read_board
from wildride_tui.files.reading.faults import Faulty

RUNS = 7
GRID = ", ".join(f"start {lane} {n}" for n in (2, 1) for lane in ("left", "middle", "right"))


def winding_board(sections):
    """Each section is about a stock board: two long straights, two hairpins, ramps and animals."""
    road, ramps, animals = ["{name: start, straight: 2}"], [], []
    for n in range(sections):
        for name, side in ((f"out{n}", "right"), (f"back{n}", "left")):
            road += [
                f"{{name: {name}, straight: 6}}",
                "{straight: 3, lanes: [middle]}",
                f"{{name: {name}-end, straight: 5, stagger: [middle]}}",
                f"{{hairpin: {side}, spaces: [4, 5, 6], radius: 2}}",
            ]
            ramps.append(f"{{takeoff: {name} left 6, landing: {name}-end left 1, speed: 4}}")
            large = f"{{space: {name} middle 2, through: {name} right 3}}"
            animals.append(f"{{name: {name}, spaces: [{large}, {{space: {name}-end right 4}}]}}")
    lists = {"road": road, "ramps": ramps, "animals": animals}
    body = "".join(f"{key}: [{', '.join(items)}]\n" for key, items in lists.items())
    return f"format: 1\nname: Winding\ngrid: [{GRID}]\n{body}"


def past_the_limits():
    aliases = (f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))
    long_road = ", ".join(["{straight: 200}"] * 500)
    return {
        "50 MB": "#" * 50_000_000,
        "100,000 levels deep": "[" * 100_000,
        "10^10 values by alias": "a0: &a0 [x, x]\n" + "".join(aliases),
        "300,000 spaces": f"format: 1\nname: Long\ngrid: [{GRID}]\nroad: [{long_road}]",
    }


def milliseconds(work):
    start = time.process_time()
    result = work()
    return (time.process_time() - start) * 1000, result


def measure(title, path):
    loads, draws = [], []
    for _ in range(RUNS):
        build_board.cache_clear()
        took, loaded = milliseconds(lambda: read_board(path))
        loads.append(took)
        # A board that has just been loaded has no picture in the cache.
        draws.append(milliseconds(lambda b=loaded.board: diagram(b, Scene(), Look()))[0])
    spaces = len(loaded.board.track.spaces)
    print(f"{title:<22} {spaces:>5} spaces  load {min(loads):6.1f} ms  draw {min(draws):6.1f} ms")


def refuse(title, path):
    def attempt():
        with suppress(Faulty):
            read_board(path)
            raise AssertionError(f"{title} was accepted.")

    took = min(milliseconds(attempt)[0] for _ in range(RUNS))
    tracemalloc.start()
    attempt()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    print(f"{title:<22} refused in {took:5.1f} ms and {peak / 1e6:.1f} MB")


def main():
    measure(DEFAULT_BOARD, find_board(DEFAULT_BOARD))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "board.yaml")
        for sections in (1, 10, 40):
            path.write_text(winding_board(sections))
            measure(f"winding x{sections}", path)
        for title, text in past_the_limits().items():
            path.write_text(text)
            refuse(title, path)


if __name__ == "__main__":
    main()
