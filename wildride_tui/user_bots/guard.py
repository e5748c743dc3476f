"""A user's bot whose mistakes cost it a decision, and cost nobody the game."""

from __future__ import annotations

from random import Random
from threading import current_thread, main_thread

from wildride_tui.bots.bot import ask
from wildride_tui.bots.rookie import Rookie
from wildride_tui.phrases import counted, shown
from wildride_tui.rules.decisions import Choice, Decision
from wildride_tui.rules.view import View
from wildride_tui.user_bots.loading import LONGEST_ERROR, BotFile, described, running


class GuardedBot:
    """Where the bot raises or answers illegally, a rookie answers, and `mistakes` says why."""

    limits_cars = True  # It passes the question on only to a bot that knows it.

    def __init__(self, file: BotFile, name: str, rng: Random) -> None:
        self.file, self.name = file, name
        self.mistakes: list[str] = []
        self._bot = file.make(rng)

    def choose(self, view: View, decision: Decision) -> Choice:
        options: tuple[Choice, ...] = decision.options
        try:
            with running(self.file.path):
                answer = ask(self._bot, view, decision)
            if answer in options:
                return options[options.index(answer)]
            value = shown(repr(answer)[:LONGEST_ERROR])
            mistake = f"answered {value}, which is not among decision.options"
        except BaseException as error:  # sys.exit() too.
            if isinstance(error, KeyboardInterrupt) and current_thread() is main_thread():
                raise
            mistake = f"raised {described(error, self.file.path)}"
        kind = type(decision).__name__
        self.mistakes.append(f"{self.name} (seat {decision.seat}), at {kind}, {mistake}.")
        return ask(Rookie(), view, decision)


def failures(name: str, count: int, first: str) -> str:
    return f"{name} failed {counted(count, 'decision')}, which a rookie made for it. First: {first}"
