"""Computer players. Each gets a seat's view and its decision, and nothing else."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from random import Random

from wildride_tui.bots.bot import Bot, RandomBot


def _make(name: str, rng: Random) -> Bot:
    """A bot's code is not loaded until now: most games need few of them."""
    bot: Bot = getattr(import_module(f"{__name__}.{name}"), name.title())(rng)
    return bot


BOTS: dict[str, Callable[[Random], Bot]] = {
    "random": RandomBot,
    "rookie": partial(_make, "rookie"),
    "pro": partial(_make, "pro"),
    "champion": partial(_make, "champion"),
}
"""By the name that follows `bot:`, weakest first."""
SLOW_BOTS = frozenset({"champion"})
"""Those that search. The rest answer in a few milliseconds."""
