"""Asking a bot, without holding up the event loop or the end of the program."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Executor, Future
from random import Random
from threading import Thread
from typing import ParamSpec, TypeVar

from wildride_tui.bots import BOTS
from wildride_tui.bots.bot import ask
from wildride_tui.rules.decisions import Choice, Decision
from wildride_tui.rules.view import View

P = ParamSpec("P")
T = TypeVar("T")


def think(bot: str, seed: str, view: View, decision: Decision) -> Choice:
    """A bot is made anew for each decision, so a resumed game goes on as it would have."""
    return ask(BOTS[bot](Random(seed)), view, decision)


class DaemonThreads(Executor):
    """An executor whose unfinished work does not keep Python from exiting."""

    def submit(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future: Future[T] = Future()
        future.set_running_or_notify_cancel()

        def run() -> None:
            try:
                future.set_result(work(*args, **kwargs))
            except Exception as error:
                future.set_exception(error)

        Thread(target=run, daemon=True).start()
        return future
