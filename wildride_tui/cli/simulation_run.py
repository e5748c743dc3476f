"""A simulation as the command runs it: with a progress bar, and results however it ends."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from math import inf
from pathlib import Path

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from wildride_tui.cli.endings import INTERRUPTED, Signalled, signals_as_interrupts
from wildride_tui.cli.output import Printer, printer
from wildride_tui.files.saves.format import SaveFile
from wildride_tui.files.saves.store import SaveSlot
from wildride_tui.files.settings.values import PaletteName
from wildride_tui.phrases import cause_of, shown
from wildride_tui.rules.errors import WildRideError
from wildride_tui.simulation.running import GameOutcome, Simulation
from wildride_tui.simulation.tally import Tally
from wildride_tui.user_bots.guard import failures

REDRAW_SECONDS = 0.1


class Run:
    def __init__(self, simulation: Simulation, games: int, save_dir: Path | None) -> None:
        self.simulation, self.games, self.save_dir = simulation, games, save_dir
        self.tally = Tally()
        self.status = 0
        self._cause = ""
        self._began, self._ended = inf, -inf
        self._first_mistakes: dict[int, str] = {}

    @property
    def seconds(self) -> float:
        return max(0.0, self._ended - self._began)

    def play(self, jobs: int, ascii_only: bool | None, palette: PaletteName | None) -> None:
        """Play every game, or stop early at a signal, a lost worker or a full disk."""
        progress, drawn = _progress(printer(ascii_only, palette, stderr=True)), -inf
        task = progress.add_task("", total=self.games)
        outcomes = self.simulation.run(self.games, jobs)
        try:
            with signals_as_interrupts(), _output_to_errors(), progress, closing(outcomes):
                for outcome in outcomes:
                    self._take(outcome)
                    if self._ended > drawn + REDRAW_SECONDS:
                        drawn = self._ended
                        progress.update(task, completed=self.tally.games, refresh=True)
        except Signalled as signalled:
            self.status = 128 + signalled.number
        except KeyboardInterrupt:
            self.status = INTERRUPTED
        except WildRideError as error:
            if not self.tally.games:
                raise
            self.status, self._cause = 1, f"{error} "

    def remarks(self) -> Iterator[str]:
        """Lines to print after the figures: bots' mistakes, and why the run stopped early."""
        for entry, first in sorted(self._first_mistakes.items()):
            name = self.simulation.players[entry].name
            yield failures(name, self.tally.mistakes[entry], first)
        if self.status:
            yield f"{self._cause}Stopped after {self.tally.games} of {self.games} games."

    def _take(self, outcome: GameOutcome) -> None:
        if self.save_dir and outcome.save:
            _keep(outcome.save, self.save_dir / f"game-{outcome.number + 1:06}.json")
        self.tally.add(outcome.tally)
        self._began, self._ended = min(self._began, outcome.began), max(self._ended, outcome.ended)
        for entry, mistake in outcome.mistakes.items():
            self._first_mistakes.setdefault(entry, f"in game {outcome.number + 1}, {mistake}")


@contextmanager
def _output_to_errors() -> Iterator[None]:
    """Send standard output to standard error, so that bots cannot print among the results."""
    with ExitStack() as undo:
        with suppress(OSError):  # One of them is closed.
            output = os.dup(1)
            undo.callback(os.close, output)
            undo.callback(os.dup2, output, 1)
            os.dup2(2, 1)
        yield


def _progress(printer: Printer) -> Progress:
    console, look = printer
    bar = [] if not look.painted else [BarColumn(None, "color(238)", "color(34)", "color(34)")]
    return Progress(
        "Racing",
        *bar,
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        console=console,
        auto_refresh=False,  # That takes a thread, which is not safe beside a fork.
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
        disable=not console.is_terminal,
    )


def _keep(save: SaveFile, path: Path) -> None:
    try:
        SaveSlot(path, durable=False).write(save)
    except OSError as error:
        folder = shown(str(path.parent))
        raise WildRideError(f"Cannot save games in {folder}: {cause_of(error)}.") from None
