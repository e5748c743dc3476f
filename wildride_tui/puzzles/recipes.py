"""What each grade demands, and the sorts of puzzle that it draws from.

A sort is drawn before the search begins. Otherwise the commonest would crowd out the rest: nearly
every puzzle would be a trap, or be for Tricky, whose 6 can go last. Only those pairs of theme and
power are listed that a search finds quickly.
"""

from __future__ import annotations

from typing import NamedTuple

from wildride_tui.puzzles.goals import (
    Theme,
    getting_home,
    going_far,
    jumping,
    leading,
    moving_up,
    overtaking,
    trapping,
    wasting,
)
from wildride_tui.puzzles.grades import Grade
from wildride_tui.rules.cards import Power


class Recipe(NamedTuple):
    theme: Theme
    power: Power | None = None
    rider: Theme | None = None
    """For a second aim, to be met as well."""


class Standard(NamedTuple):
    cards: int
    ideas: range
    """In the simplest solution."""
    most_luck: float
    """The chance of solving it by playing the right card at random."""
    longest_card: int
    recipes: tuple[Recipe, ...]


def _each(power: Power | None, *themes: Theme) -> tuple[Recipe, ...]:
    return tuple(Recipe(theme, power) for theme in themes)


# The defaults make full use of Aggressive and Determined, and Cunning needs a rival's turn.
_EASY = (
    *_each(None, leading, moving_up, overtaking, overtaking, wasting, wasting, trapping, trapping),
    *_each(Power.UNPREDICTABLE, going_far),
    *_each(Power.TRICKY, getting_home, jumping),
)
_MEDIUM = (
    *_each(None, leading, moving_up, overtaking, going_far, wasting, trapping),
    Recipe(trapping, None, overtaking),
    *_each(Power.UNPREDICTABLE, getting_home, going_far, wasting),
    *_each(Power.STRATEGIC, wasting, trapping),
    *_each(Power.TRICKY, getting_home, leading, jumping, jumping),
)
_HARD = (
    *_each(None, moving_up, overtaking, wasting, trapping),
    *_each(Power.UNPREDICTABLE, trapping),
    *_each(Power.STRATEGIC, trapping),
    Recipe(trapping, None, overtaking),
    Recipe(trapping, Power.STRATEGIC, overtaking),
    *_each(Power.TRICKY, getting_home, leading, moving_up, going_far, jumping, wasting),
)
STANDARDS = {
    Grade.EASY: Standard(3, range(1, 2), 0.5, 4, _EASY),
    Grade.MEDIUM: Standard(4, range(1, 3), 0.25, 6, _MEDIUM),
    Grade.HARD: Standard(5, range(2, 9), 0.1, 6, _HARD),
}
SUREST = Recipe(trapping), Recipe(going_far, Power.TRICKY)
"""For when the one that was drawn gives nothing."""
