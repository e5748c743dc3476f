"""Looking through seeded games for a turn in which one card, driven with thought, meets a goal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, product
from math import fsum
from typing import NamedTuple

from wildride_tui.demos.library import standard_rules
from wildride_tui.puzzles.goals import (
    Aim,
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
from wildride_tui.puzzles.positions import Dice, Position, games
from wildride_tui.puzzles.solving import (
    Branch,
    Effort,
    OutOfEffort,
    Solution,
    Wanted,
    by_default,
    on_a_clear_road,
    solve,
)
from wildride_tui.rules.cards import Card, Hand, Power
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.powers import ways_to_play
from wildride_tui.rules.track import Track

EFFORT_ON_THEME, EFFORT_ON_ANY = 24_000, 28_000
EFFORT_OF_A_GAME, EFFORT_OF_A_GLANCE = 600, 6
TELLING_POWERS = None, None, None, Power.TRICKY, Power.STRATEGIC, Power.UNPREDICTABLE
"""The defaults make full use of Aggressive and Determined, and Cunning needs a rival's turn."""


class Standard(NamedTuple):
    """What a puzzle of some grade must be."""

    cards: int
    ideas: range
    """In the simplest solution."""
    most_luck: float
    """The chance of solving it by playing the right card at random."""
    powers: tuple[Power | None, ...]
    themes: tuple[tuple[Theme, ...], ...]
    """Each has a part for each aim of the goal."""


SIMPLE = (leading,), (moving_up,), (overtaking,), (going_far,), (jumping,), (wasting,), (trapping,)
WITH_A_POWER = (getting_home,), (leading,), (jumping,)
"""One card seldom does these without help."""
DOUBLE = (wasting, overtaking), (trapping, overtaking)
STANDARDS = {
    Grade.EASY: Standard(3, range(1, 2), 0.5, (None, None, Power.UNPREDICTABLE), SIMPLE),
    Grade.MEDIUM: Standard(4, range(1, 3), 0.25, TELLING_POWERS, SIMPLE + WITH_A_POWER),
    Grade.HARD: Standard(5, range(2, 9), 0.1, TELLING_POWERS, SIMPLE + WITH_A_POWER + DOUBLE),
}
TEMPTING_SPEED = 4
LONGEST_CARD = 4
"""One of six lines can be driven in a thousand ways: too many to rule out by thought."""
MOST_BRANCHES = 400
"""So can some shorter ones, on a wide road. They too are left out."""


class Find(NamedTuple):
    grade: Grade
    position: Position
    hand: Hand
    """The right card comes first."""
    aims: tuple[Aim, ...]
    solution: Solution
    luck: float


def find(track: Track, grade: Grade, dice: Dice) -> Find:
    """The theme is drawn first, or the commonest would crowd out the rest. A board that is too
    plain for the grade gives an easier one."""
    themes = [theme for theme in STANDARDS[grade].themes if track.ramps or theme != (jumping,)]
    tries = [(grade, [[part] for part in dice.pick(themes)], EFFORT_ON_THEME)]
    easier = list(Grade)[list(Grade).index(grade) :: -1]
    tries += [(each, [[wasting, trapping]], EFFORT_ON_ANY) for each in easier]
    for each, parts, allowed in tries:
        with suppress(OutOfEffort):
            return next(finds(track, each, parts, dice, Effort(allowed)))
    raise WildRideError(
        f"No puzzle turned up on {track.name}. Puzzles need places where cars get in each "
        "other's way: try again, or narrow the road somewhere."
    )


def finds(
    track: Track, grade: Grade, parts: Sequence[Sequence[Theme]], dice: Dice, effort: Effort
) -> Iterator[Find]:
    """The goal has one aim from the themes of each part."""
    for positions in games(track, dice):
        effort.spend(EFFORT_OF_A_GAME)
        for position in positions:
            aims = [[aim for theme in part for aim in theme(position)] for part in parts]
            if all(aims):
                position = position._replace(power=dice.pick(STANDARDS[grade].powers))
                yield from _Study(position, grade, aims, dice, effort).finds()


class _Study:
    """One position. A card is solved in full only once there is a reason to."""

    def __init__(
        self, position: Position, grade: Grade, parts: list[list[Aim]], dice: Dice, effort: Effort
    ) -> None:
        self.position, self.grade, self.standard = position, grade, STANDARDS[grade]
        self.effort = effort
        self.aims = [aim for part in parts for aim in part]
        parts = [dice.shuffled(part) for part in parts]
        self.pairings = list(product(*([self.aims.index(aim) for aim in part] for part in parts)))
        deck = dice.shuffled(list(dict.fromkeys(standard_rules().deck)))
        self.cards = [card for card in deck if len(card.lines) <= LONGEST_CARD]
        # Wilds make puzzles so readily that "play the wildest card" would solve most of them.
        self.candidates = [card for card in self.cards if not dice.pick(range(1 + card.wilds**2))]
        self._solved: dict[Card, list[Branch]] = {}

    def finds(self) -> Iterator[Find]:
        for card in self.candidates:
            hopeful = self._hopeful(card)
            for pairing in self.pairings:
                if pairing[0] in hopeful and (ways := self._ways(card)):
                    wanted = {aim: max(way.best[aim] for way in ways) for aim in pairing}
                    enough = all(score >= self.aims[aim].least for aim, score in wanted.items())
                    if enough and (found := self._find(card, wanted)):
                        yield found
                        return

    def _hopeful(self, card: Card) -> set[int]:
        """The aims that the card might meet where its defaults do not. This only saves time."""
        position = self.position
        named = {n: aim for n, aim in enumerate(self.aims) if _speed(card, aim) >= 2}
        own = {n: aim for n, aim in named.items() if aim.car is position.own}
        hopeful = set(named) - set(own)
        for play in ways_to_play(card, position.power) if own and card.lines[1:] else ():
            self.effort.spend(EFFORT_OF_A_GLANCE)
            dream = on_a_clear_road(play, position)
            if near := {n: aim for n, aim in own.items() if aim.score(dream) >= aim.least}:
                usual = by_default(position.begin(play), list(near.values()))
                hopeful |= {n for n, aim in near.items() if aim.score(dream) > aim.score(usual)}
        return hopeful

    def _ways(self, card: Card) -> list[Branch]:
        """Nothing, for a card that is too large."""
        if card not in self._solved:
            share, self._solved[card] = Effort(MOST_BRANCHES), []
            with suppress(OutOfEffort):
                self._solved[card] = solve(card, self.position, self.aims, share)
            self.effort.spend(MOST_BRANCHES - share.left)
        return self._solved[card]

    def _find(self, card: Card, wanted: Wanted) -> Find | None:
        ways, standard = self._ways(card), self.standard
        if any(way.meets_by_default(wanted) for way in ways):
            return None
        luck = _luck(ways, wanted)
        if not 0 < luck <= standard.most_luck:
            return None
        if len(wanted) > 1 and any(_luck(ways, {aim: wanted[aim]}) == luck for aim in wanted):
            return None  # Half of the goal would come for nothing.
        solutions = (solution for way in ways for solution in way.solutions(wanted))
        aims = tuple(self.aims[aim] for aim in wanted)
        simplest = min(solutions, key=lambda each: (each.ideas(aims), len(each.departures)))
        if simplest.ideas(aims) not in standard.ideas:
            return None
        decoys = self._decoys(wanted)
        return (
            Find(self.grade, self.position, (card, *decoys), aims, simplest, luck)
            if decoys
            else None
        )

    def _decoys(self, wanted: Wanted) -> list[Card]:
        """Cards that cannot meet the goal, though they have speed for a car that it names."""

        def is_decoy(card: Card) -> bool:
            tempting = any(_speed(card, self.aims[aim]) >= TEMPTING_SPEED for aim in wanted)
            ways = self._ways(card) if tempting else []
            return bool(ways) and not any(way.may_meet(wanted) for way in ways)

        count = self.standard.cards - 1
        decoys = list(islice(filter(is_decoy, self.cards), count))
        return decoys if len(decoys) == count else []


def _luck(ways: Sequence[Branch], wanted: Wanted) -> float:
    return fsum(way.luck(wanted) for way in ways) / len(ways)


def _speed(card: Card, aim: Aim) -> int:
    """What a card has for the car that an aim is about."""
    return card.speed_of(aim.car) or card.speed_of(None)
