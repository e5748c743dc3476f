"""A lost worker, a full disk or a signal ends in one line, with the results so far."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="sends signals; needs /dev/full")

WILDRIDE = [sys.executable, "-m", "wildride_tui"]
PATIENCE = 60
TELLER = """
import os, pathlib
class Teller:
    def choose(self, view, decision):
        pathlib.Path(__file__).with_name(f"{os.getpid()}.pid").touch()
        return decision.options[0]
"""


@contextmanager
def running(folder, bot=TELLER, until="*.json", many=4):
    """The command, well under way, and its workers' ids."""
    (folder / "teller.py").write_text(bot)
    words = ["--players", f"bot:{folder}/teller.py,bot:random", "--games", "100000", "--jobs", "2"]
    with subprocess.Popen(
        [*WILDRIDE, "simulate", *words, "--json", "--save-dir", folder],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A test run in the background would pass on its own deafness to Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            deadline = time.monotonic() + PATIENCE
            while len(list(folder.glob(until))) < many and time.monotonic() < deadline:
                time.sleep(0.02)
            yield process, [int(path.stem) for path in folder.glob("*.pid")]
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@pytest.mark.parametrize(
    ("stop", "status", "cause"),
    [
        (lambda parent, workers: os.killpg(parent, signal.SIGINT), 130, ""),
        (lambda parent, workers: os.kill(parent, signal.SIGTERM), 143, ""),
        (lambda parent, workers: os.kill(workers[0], 9), 1, "A worker was killed, or crashed. "),
    ],
    ids=["Ctrl+C", "SIGTERM", "a lost worker"],
)
def test_the_results_so_far_are_printed(tmp_path, stop, status, cause):
    with running(tmp_path) as (process, workers):
        stop(process.pid, workers)
        out, err = process.communicate(timeout=PATIENCE)
    games = json.loads(out)["games"]
    assert games >= 3
    assert (process.returncode, err) == (status, f"{cause}Stopped after {games} of 100000 games.\n")


def test_a_game_that_never_ends_does_not_hold_up_a_signal(tmp_path):
    bot = TELLER.replace("return decision.options[0]", "while True: pass")
    with running(tmp_path, bot, until="*.pid", many=2) as (process, _):
        process.terminate()
        assert "Stopped after 0" in process.communicate(timeout=PATIENCE)[1]


def test_workers_end_with_their_parent(tmp_path):
    with running(tmp_path) as (process, workers):
        assert len(workers) == 2
        process.kill()
        # The pipes stay open for as long as any worker lives.
        assert process.communicate(timeout=PATIENCE) == ("", "")


@pytest.mark.parametrize("words", [["--version"], ["board", "show", "aloha"]], ids=" ".join)
def test_output_to_a_full_disk_is_one_line(words):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [*WILDRIDE, *words], stdout=full, stderr=subprocess.PIPE, text=True, timeout=PATIENCE
        )
    assert done.returncode == 1
    assert done.stderr == "Cannot write the output: no space left on device.\n"
