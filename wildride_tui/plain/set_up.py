"""Choosing the boards and the variants, at this keyboard or for a table on the server."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from wildride_tui.files.boards.library import Listing
from wildride_tui.files.typed import read_keyword
from wildride_tui.plain.commands import Command
from wildride_tui.plain.console import Console
from wildride_tui.plain.menu import Entry, entry_in, read_out
from wildride_tui.plain.reading import Unclear, named
from wildride_tui.plain.speech import all_of
from wildride_tui.rules.ruleset import Betting, Bidding
from wildride_tui.table.game_setup import LONGEST_SEASON, GameSetup
from wildride_tui.words.variants import ABOUT_RULES

SWITCH = {"on": True, "yes": True, "off": False, "no": False}


def switched(text: str, now: bool) -> bool:
    return named(text, SWITCH, "on or off") if text else not now


def in_words(setup: GameSetup, boards: Mapping[str, Listing]) -> Iterator[str]:
    names = [loaded.file.name if (loaded := boards[key].loaded) else key for key in setup.boards]
    yield f"A season: {all_of(names)}." if names[1:] else f"Board: {names[0]}."
    rules = setup.rules
    usual = [f"{rules.auction} auction", f"{rules.betting} betting"]
    usual.append("powers" if rules.powers else "no powers")
    variants = ["quick race"] if rules.quick else usual
    variants += ["squeeze"] * rules.squeeze
    variants += ["open hands"] * setup.open_hands + ["free undo"] * setup.free_undo
    yield f"Rules: {all_of(variants)}."


class Variants(NamedTuple):
    """It names only the boards that it is given, so a guest cannot make it open a file."""

    console: Console
    boards: Mapping[str, Listing]
    setup: Callable[[], GameSetup]
    change: Callable[[GameSetup], object]

    def commands(self) -> list[Command]:
        def switch(rule: str, example: str) -> Command:
            return Command(rule, ABOUT_RULES[rule], partial(self._switch, rule), example)

        return [
            Command("board boards", "List the boards, or choose one.", self._board, "savanna"),
            Command("season", ABOUT_RULES["season"], self._season, "aloha, savanna"),
            Command("auction", ABOUT_RULES["auction"], self._auction, "one-pass"),
            Command("betting", ABOUT_RULES["betting"], self._betting, "odds"),
            switch("quick", "on"),
            switch("powers", "off"),
            switch("squeeze", "on"),
        ]

    def _entries(self) -> list[Entry[str]]:
        sound = ((key, loaded) for key, (_, loaded, _) in self.boards.items() if loaded)
        return [Entry(loaded.file.name, key, loaded.board.about) for key, loaded in sound]

    def _board(self, text: str) -> None:
        if text:
            self.change(self.setup().on_boards([entry_in(text, self._entries())]))
        else:
            read_out(self.console, self._entries())

    def _season(self, text: str) -> None:
        typed = [part for part in text.split("," if "," in text else None) if part.strip()]
        if not 2 <= len(typed) <= LONGEST_SEASON:
            raise Unclear(f"Name 2 to {LONGEST_SEASON} boards, as in: season aloha, savanna.")
        self.change(self.setup().on_boards([entry_in(part, self._entries()) for part in typed]))

    def _auction(self, text: str) -> None:
        self._set("auction", read_keyword(text, Bidding, "auction"))

    def _betting(self, text: str) -> None:
        self._set("betting", read_keyword(text, Betting, "betting"))

    def _switch(self, rule: str, text: str) -> None:
        text = text.lower().removeprefix("race").strip()
        self._set(rule, switched(text, getattr(self.setup().rules, rule)))

    def _set(self, rule: str, value: object) -> None:
        setup = self.setup()
        self.change(setup._replace(rules=setup.rules.model_copy(update={rule: value})))
