"""Looking through seeded games for a turn in which one card, driven with thought, meets a goal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, product
from math import fsum
from typing import NamedTuple

from wildride_tui.demos.library import standard_rules
from wildride_tui.puzzles.goals import Aim, jumping
from wildride_tui.puzzles.grades import Grade
from wildride_tui.puzzles.positions import Dice, Position, games
from wildride_tui.puzzles.recipes import STANDARDS, SUREST, Recipe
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
from wildride_tui.rules.cards import Card, Hand
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.powers import ways_to_play
from wildride_tui.rules.track import Track

EFFORTS = 20_000, 8_000, 20_000
"""For the recipe that was drawn, then for each of the surest. 50,000 take about a second."""
EFFORT_OF_A_GAME, EFFORT_OF_A_GLANCE = 600, 6
TEMPTING_SPEED = 4
MOST_BRANCHES = 400
"""A card that can be driven in more ways is left out: nobody could rule it out by thought."""
LONGEST_WITH_A_POWER = 4
"""A power would take any longer card past that."""


class Find(NamedTuple):
    grade: Grade
    position: Position
    hand: Hand
    """The right card comes first."""
    aims: tuple[Aim, ...]
    solution: Solution
    luck: float


def find(track: Track, grade: Grade, dice: Dice) -> Find:
    """A board that is too plain for the grade gives an easier one."""
    for each in list(Grade)[list(Grade).index(grade) :: -1]:
        recipes = [r for r in STANDARDS[each].recipes if track.ramps or r.theme is not jumping]
        for recipe, allowed in zip((dice.pick(recipes), *SUREST), EFFORTS, strict=True):
            with suppress(OutOfEffort):
                return next(finds(track, each, recipe, dice, Effort(allowed)))
    raise WildRideError(
        f"No puzzle turned up on {track.name}. Puzzles need places where cars get in each "
        "other's way: try again, or narrow the road somewhere."
    )


def finds(track: Track, grade: Grade, recipe: Recipe, dice: Dice, effort: Effort) -> Iterator[Find]:
    """Yield puzzles until OutOfEffort is raised."""
    for positions in games(track, dice):
        effort.spend(EFFORT_OF_A_GAME)
        for position in positions:
            parts = [theme(position) for theme in (recipe.theme, recipe.rider) if theme]
            if all(parts):
                study = _Study(position._replace(power=recipe.power), grade, parts, dice, effort)
                yield from islice(study.finds(), 1)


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
        longest = LONGEST_WITH_A_POWER if position.power else self.standard.longest_card
        self.cards = [card for card in deck if len(card.lines) <= longest]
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
        """The ways to play a card; none if it is too large to solve."""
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
        if not (decoys := self._decoys(wanted)):
            return None
        return Find(self.grade, self.position, (card, *decoys), aims, simplest, luck)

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
