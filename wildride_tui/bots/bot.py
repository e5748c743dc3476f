"""What a bot is, and the simplest one."""

from random import Random
from typing import Protocol

from wildride_tui.rules.decisions import Choice, Decision, LimitCars
from wildride_tui.rules.view import View


class Bot(Protocol):
    def choose(self, view: View, decision: Decision) -> Choice:
        """Return one of `decision.options`."""


class RandomBot:
    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def choose(self, view: View, decision: Decision) -> Choice:
        options: tuple[Choice, ...] = decision.options
        return self.rng.choice(options)


def ask(bot: Bot, view: View, decision: Decision) -> Choice:
    """A bot that has never heard of the one-pass auction is not asked for a limit, and has none."""
    if type(decision) is LimitCars and not getattr(bot, "limits_cars", False):
        return decision.options[-1]
    return bot.choose(view, decision)
