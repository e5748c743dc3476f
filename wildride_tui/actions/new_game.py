"""Setting up a game at this keyboard."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from wildride_tui.actions.action import Action, Field, ToGame, switch
from wildride_tui.actions.choices import Choices
from wildride_tui.actions.race import steering_action
from wildride_tui.actions.variants import Variants
from wildride_tui.bots import BOTS
from wildride_tui.files.names import repeated_name
from wildride_tui.files.settings.store import Settings
from wildride_tui.files.settings.values import Steering
from wildride_tui.rules.deal import MAX_PLAYERS
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.ruleset import Bidding
from wildride_tui.table.game_setup import GameSetup, boards_on_offer
from wildride_tui.table.screen_names import screen_names
from wildride_tui.table.seating import BOT_PREFIX, bot_in, seat_players
from wildride_tui.words.text import Span, Words, dim, strong
from wildride_tui.words.variants import ABOUT_BOTS, ABOUT_RULES, ONE_PASS_TIP

PERSON, EMPTY = "person", "empty"
CROWD = 3


class NewGame:
    def __init__(
        self,
        setup: GameSetup,
        settings: Settings,
        first_players: Sequence[str],
        remember: Callable[..., object],
    ) -> None:
        """`remember` is given the settings to keep for next time, as keywords."""
        self.setup = setup.on_boards(setup.boards)
        self.boards = boards_on_offer(self.setup)
        self._remember, self._offered = remember, setup.steering
        self._names = [f"Player {seat + 1}" for seat in range(MAX_PLAYERS)]
        self._seat(settings.last_players or first_players)

    @property
    def variants(self) -> Variants:
        return Variants(self.setup, self.boards, partial(setattr, self, "setup"))

    @property
    def players(self) -> tuple[str, ...]:
        """As `--players` takes them."""
        seats = zip(self._kinds, self._names, strict=True)
        return tuple(
            name if kind == PERSON else BOT_PREFIX + kind for kind, name in seats if kind != EMPTY
        )

    @property
    def one_pass_is_quicker(self) -> bool:
        rules = self.setup.rules
        slow = rules.auction is Bidding.LOT_BY_LOT and not (rules.quick or self.setup.open_hands)
        return slow and self._kinds.count(PERSON) >= CROWD

    def actions(self) -> list[Action]:
        about = "Enter starts it. Anything else can be changed first."
        if self.one_pass_is_quicker:
            about += f" {ONE_PASS_TIP}"
        return [
            Action("Start the game", about, self._start, help="Start the game."),
            *self.variants.board_actions(),
            Action(
                "Players",
                "Who plays.",
                read=self.read_players,
                parts=lambda: list(map(self._seat_action, range(MAX_PLAYERS))),
                example="Ann, Ben, pro",
            ),
            *self.variants.rule_actions(),
            steering_action(self.setup.steering or Steering.ASK, self._steer),
            self._switch("Open hands", "open_hands"),
            self._switch("Free undo", "free_undo"),
        ]

    def read_players(self, text: str) -> None:
        """A bot's bare name will do, since the players are read back before the start."""
        typed = [entry.strip() for entry in re.split(r",| and ", text) if entry.strip()]
        typed = typed[0].split() if len(typed) == 1 else typed
        entries = [BOT_PREFIX + each if each.lower() in BOTS else each for each in typed]
        seat_players(entries or self.players)
        self._seat([BOT_PREFIX + bot if (bot := bot_in(e)) else e for e in entries or self.players])

    def _seat(self, entries: Sequence[str]) -> None:
        self._kinds = [EMPTY] * MAX_PLAYERS
        for seat, entry in enumerate(entries):
            if (bot := entry.removeprefix(BOT_PREFIX)) != entry and bot in BOTS:
                self._kinds[seat] = bot
            else:
                self._name(seat, entry)

    def _name(self, seat: int, name: str) -> None:
        self._kinds[seat], self._names[seat] = PERSON, name

    def _seat_action(self, seat: int) -> Action:
        kind, name = self._kinds[seat], self._names[seat]
        value: Words = [dim(EMPTY) if kind == EMPTY else Span(f"bot: {kind}", "accent")]
        about = f"{ABOUT_BOTS.get(kind, '')} Type a name, or go left and right for a bot or nobody."
        kinds = {each: each for each in (EMPTY, PERSON, *BOTS)}
        return Action(
            f"Seat {seat + 1}",
            f"{self._introduction(seat)}{about.strip()}",
            help=about.strip(),
            value=[strong(name or " ")] if kind == PERSON else value,
            choices=Choices(kinds, kind, partial(self._kinds.__setitem__, seat)),
            field=Field(name if kind == PERSON else "", partial(self._name, seat)),
        )

    def _introduction(self, seat: int) -> str:
        """A bot's name in the game, if the players are fit to be seated."""
        if self._kinds[seat] in BOTS:
            with suppress(WildRideError):
                names = screen_names(seat_players(self.players))
                return f"{names[seat - self._kinds[:seat].count(EMPTY)]}: "
        return ""

    def _steer(self, steering: Steering) -> None:
        self.setup = self.setup._replace(steering=steering)

    def _switch(self, label: str, name: str) -> Action:
        def turn(on: bool) -> None:
            self.setup = self.setup._replace(**{name: on})  # type: ignore[arg-type]

        return switch(label, ABOUT_RULES[name], getattr(self.setup, name), turn)

    def _start(self) -> ToGame:
        seats = zip(self._kinds, self._names, strict=True)
        if name := repeated_name(name for kind, name in seats if kind == PERSON):
            raise WildRideError(f"Two players are called '{name}'; each needs a name of their own.")
        table = self.setup._replace(players=self.players).open_table()
        self._remember(open_hands=self.setup.open_hands)
        if self.setup.steering != self._offered:
            self._remember(steering=self.setup.steering)
        return ToGame(table)
