"""Choosing the boards and the variants, which every way of starting a game asks for."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from wildride_tui.actions.action import Action, Reply, setting, switch
from wildride_tui.actions.choices import Choices
from wildride_tui.files.boards.library import Listing
from wildride_tui.files.settings.values import Steering
from wildride_tui.phrases import all_of
from wildride_tui.rules.ruleset import Betting, Bidding
from wildride_tui.rules.scoring import LONGEST_SEASON
from wildride_tui.table.game_setup import GameSetup
from wildride_tui.words.reading import Unclear, named, number_in, numbered
from wildride_tui.words.text import Span, dim
from wildride_tui.words.variants import ABOUT_RULES


class Variants(NamedTuple):
    """It names only the boards that it is given, so a guest cannot make it open a file."""

    setup: GameSetup
    """With its boards spelt out by `on_boards`: a tour would have to look for its second."""
    boards: Mapping[str, Listing]
    change: Callable[[GameSetup], object]

    def board_actions(self) -> list[Action]:
        first, *later = map(self._board_of_race, range(len(self.setup.boards)))
        lengths = {1: "one"} | {n: f"season of {n}" for n in range(2, LONGEST_SEASON + 1)}
        races = setting(
            "Races", ABOUT_RULES["season"], Choices(lengths, len(later) + 1, self._set_races)
        )
        return [
            Action(
                "Board",
                "List the boards, or choose one.",
                read=self._read_board,
                parts=lambda: [first],
                verb="board boards",
                example="savanna",
            ),
            Action(
                "Season",
                ABOUT_RULES["season"],
                read=self._read_season,
                parts=lambda: [races, *later],
                example="aloha, savanna",
            ),
        ]

    def rule_actions(self) -> list[Action]:
        full_game = [
            self._one_of("Auction", "auction", Bidding, "one-pass"),
            self._one_of("Betting", "betting", Betting, "odds"),
            self._switch("Powers", "powers"),
        ]
        if self.setup.rules.quick:
            full_game = list(map(_not_in_a_quick_race, full_game))
        return [self._switch("Quick race", "quick"), *full_game, self._switch("Squeeze", "squeeze")]

    def board_label(self, race: int) -> str:
        return f"Board {race + 1}" if self.setup.later_boards else "Board"

    def summary(self) -> Iterator[str]:
        setup, rules = self.setup, self.setup.rules
        names = [self._names().get(key, key) for key in setup.boards]
        yield f"A season: {all_of(names)}." if names[1:] else f"Board: {names[0]}."
        in_force = {
            "quick race": rules.quick,
            f"{rules.auction} auction": not rules.quick,
            f"{rules.betting} betting": not rules.quick,
            "powers" if rules.powers else "no powers": not rules.quick,
            "squeeze": rules.squeeze,
            "brisk steering": setup.steering is Steering.BRISK,
            "open hands": setup.open_hands,
            "free undo": setup.free_undo,
        }
        yield f"Rules: {all_of(name for name, on in in_force.items() if on)}."

    def set_rule(self, rule: str, value: object) -> None:
        self.change(self.setup._replace(rules=self.setup.rules.model_copy(update={rule: value})))

    def _switch(self, label: str, rule: str) -> Action:
        on = getattr(self.setup.rules, rule)
        return switch(label, ABOUT_RULES[rule], on, partial(self.set_rule, rule))

    def _one_of(self, label: str, rule: str, kind: type[Bidding | Betting], example: str) -> Action:
        labels = {each: str(each) for each in kind}
        choices = Choices(labels, getattr(self.setup.rules, rule), partial(self.set_rule, rule))
        return setting(label, ABOUT_RULES[rule], choices, example)

    def _names(self) -> dict[str, str]:
        """Of the boards that are not broken."""
        return {key: loaded.file.name for key, (_, loaded, _) in self.boards.items() if loaded}

    def _board_of_race(self, race: int) -> Action:
        keys = self.setup.boards
        key, loaded, error = self.boards[keys[race]]

        def change(key: str) -> None:
            self.change(self.setup.on_boards([*keys[:race], key, *keys[race + 1 :]]))

        return Action(
            self.board_label(race),
            loaded.board.about if loaded else error,
            value=loaded.file.name if loaded else [Span(f"{key} (broken)", "warning")],
            choices=Choices({key: key for key in self.boards} | self._names(), keys[race], change),
        )

    def _set_races(self, races: int) -> None:
        """A race that is added goes to the board that the season has used least."""
        keys = list(self.setup.boards)
        while len(keys) < races:
            keys.append(min(self._names(), key=keys.count))
        self.change(self.setup.on_boards(keys[:races]))

    def _read_board(self, text: str) -> Reply | None:
        if text:
            self._race_on([text])
            return None
        sound = [loaded for _, loaded, _ in self.boards.values() if loaded]
        return Reply([f"{n}: {it.file.name}. {it.board.about}" for n, it in enumerate(sound, 1)])

    def _read_season(self, text: str) -> None:
        typed = [part for part in text.split("," if "," in text else None) if part.strip()]
        if not 2 <= len(typed) <= LONGEST_SEASON:
            raise Unclear(f"Name 2 to {LONGEST_SEASON} boards, as in: season aloha, savanna.")
        self._race_on(typed)

    def _race_on(self, typed: list[str]) -> None:
        self.change(self.setup.on_boards(list(map(self._board_named, typed))))

    def _board_named(self, text: str) -> str:
        names = self._names()
        if (number := number_in(text)) is not None:
            return list(names)[numbered(number, len(names), "board")]
        return named(text, {name: key for key, name in names.items()}, "a board")


def _not_in_a_quick_race(action: Action) -> Action:
    """It can still be typed, ready for the quick race to be turned off."""
    shown = Action(action.label, ABOUT_RULES["quick"], value=[dim("none")])
    assert action.choices
    return action._replace(read=action.choices.read, parts=lambda: [shown])
