"""A bot that tries its best ideas against many guesses at the cards that it cannot see."""

from wildride_tui.bots.pro import Pro


class Champion(Pro):
    """The search is still to come."""
