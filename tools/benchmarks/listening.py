"""How much there is to hear in plain mode.

    python -m tools.benchmarks.listening [GAMES]

One person presses Enter at every prompt, against pros, with seeds from 1. Words are counted as
`wc -w` counts them, prompts and all. A list of cards runs from the running order to its prompt.
"""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median
from tempfile import TemporaryDirectory

from wildride_tui.files.boards.library import TOUR_BOARDS

LIST_OF_CARDS = re.compile(r"^Order:.*?which card\?.*?$", re.MULTILINE | re.DOTALL)


def heard(board, pros, seed):
    command = [sys.executable, "-m", "wildride_tui", "play", "--plain", "--board", board]
    command += ["--players", "Ann" + ",bot:pro" * pros, "--seed", str(seed)]
    with TemporaryDirectory() as home:
        env = os.environ | {"WILDRIDE_HOME": home}
        return subprocess.check_output(command, input="\n" * 1000, text=True, env=env)


def main(games=20):
    print(f"{'':<26}{'median game':>12}{'longest':>12}{'over 3,000':>12}{'median list':>12}")
    for board in TOUR_BOARDS:
        for pros in (2, 3):
            with ThreadPoolExecutor(2) as pool:
                texts = list(pool.map(partial(heard, board, pros), range(1, int(games) + 1)))
            words = [len(text.split()) for text in texts]
            lists = [len(each.split()) for text in texts for each in LIST_OF_CARDS.findall(text)]
            figures = (median(words), max(words), sum(n > 3000 for n in words), median(lists))
            print(f"{board:<18}{pros} pros  " + "".join(f"{n:>12.0f}" for n in figures), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
