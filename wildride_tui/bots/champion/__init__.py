"""The strongest bot: it guesses the hidden cards, looks a round ahead, and plays to win."""

from wildride_tui.bots.champion.player import Champion

__all__ = ["Champion"]
