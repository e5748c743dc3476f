"""How long puzzles take to find, and what they ask: python -m tools.benchmarks.puzzles [COUNT]

Each is also checked by trying every choice in the real game.
"""

import sys
from collections import Counter
from hashlib import sha256
from statistics import quantiles
from time import process_time

from tests.puzzles.kit import cards_that_work, works_by_default
from wildride_tui.demos.library import demo_yaml
from wildride_tui.puzzles.grades import Grade
from wildride_tui.puzzles.supply import Order, make_puzzle

FIRST_SEED = 5000

if __name__ == "__main__":
    count, digest = int(sys.argv[1]) if sys.argv[1:] else 100, sha256()
    for grade in Grade:
        seconds, goals, powers, easier, unsound = [], Counter(), Counter(), 0, 0
        for seed in range(FIRST_SEED, FIRST_SEED + count):
            start = process_time()
            puzzle = make_puzzle(Order(grade, seed))
            seconds.append(process_time() - start)
            (scene,) = puzzle.demo.scenes
            digest.update(demo_yaml(puzzle.file).encode())
            goals[scene.entry.title] += 1
            powers[str(scene.start.teams.powers[0])] += 1
            easier += puzzle.grade != grade
            unsound += len(cards_that_work(scene)) != 1 or works_by_default(scene)
        cuts = quantiles(seconds, n=20)
        print(f"{grade}: median {cuts[9]:.2f} s, 95% {cuts[18]:.2f} s, most {max(seconds):.2f} s")
        print(f"  {easier} came out easier, {unsound} unsound")
        print(f"  {dict(goals.most_common())}\n  {dict(powers.most_common())}")
    print(f"digest {digest.hexdigest()[:12]}")
