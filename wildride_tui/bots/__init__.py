"""Computer players. Each gets a seat's view and its decision, and nothing else."""

from collections.abc import Callable
from random import Random

from wildride_tui.bots.bot import Bot, RandomBot
from wildride_tui.bots.champion import Champion
from wildride_tui.bots.pro import Pro
from wildride_tui.bots.rookie import Rookie

BOTS: dict[str, Callable[[Random], Bot]] = {
    "random": RandomBot,
    "rookie": Rookie,
    "pro": Pro,
    "champion": Champion,
}
"""By the name that follows `bot:`, weakest first."""
