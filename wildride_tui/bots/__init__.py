"""Computer players. Each gets a seat's view and its decision, and nothing else."""

from collections.abc import Callable
from importlib import import_module
from random import Random
from typing import NamedTuple

from wildride_tui.bots.bot import Bot, RandomBot


class _Unloaded(NamedTuple):
    """Makes a bot, whose code is not loaded until then: most games need few of them."""

    name: str

    def __call__(self, rng: Random) -> Bot:
        bot: Bot = getattr(import_module(f"{__name__}.{self.name}"), self.name.title())(rng)
        return bot


BOTS: dict[str, Callable[[Random], Bot]] = {
    "random": RandomBot,
    "rookie": _Unloaded("rookie"),
    "pro": _Unloaded("pro"),
    "champion": _Unloaded("champion"),
}
"""By the name that follows `bot:`, weakest first."""
