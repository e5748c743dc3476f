"""A game between bots, kept so that it can be gone through again or saved."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from wildride_tui.bots import BOTS
from wildride_tui.bots.bot import Bot, RandomBot
from wildride_tui.files.saves.format import Player, SaveFile
from wildride_tui.files.saves.store import SaveSlot
from wildride_tui.files.typed import read_path
from wildride_tui.phrases import cause_of, shown
from wildride_tui.rules.decisions import Choice, Decision
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.scoring import Result
from wildride_tui.rules.view import View
from wildride_tui.table.saving import SavedTable
from wildride_tui.table.seating import BOT_PREFIX, OwnBotEntry, seat_players


class GameRecord:
    """What `record_game` returns."""

    def __init__(self, save: SaveFile, result: Result) -> None:
        self.result = result
        self.seed = save.seed
        self._save = save

    def replay(self) -> Iterator[tuple[View, Decision, Choice]]:
        """Each decision in turn: what its seat could see, what it was asked, and its answer."""
        race = SavedTable(self._save).race
        for moment, answer in enumerate(race.answers):
            yield race.view(answer.decision.seat, moment), answer.decision, answer.choice

    def save(self, path: str | os.PathLike[str]) -> Path:
        """Write it for `wildride replay`. Returns the path, numbered if that one was taken."""
        slot = SaveSlot(read_path(path))
        try:
            slot.write(self._save)
        except OSError as error:
            raise WildRideError(f"Cannot write {shown(str(path))}: {cause_of(error)}.") from None
        return slot.path


def players_for(bots: Sequence[Bot]) -> tuple[Player, ...]:
    return seat_players([OwnBotEntry(BOT_PREFIX + _label(type(bot))) for bot in bots])


def _label(kind: type) -> str:
    if kind is RandomBot:
        return "random"
    if kind.__module__.startswith("wildride_tui.") and kind.__name__.lower() in BOTS:
        return kind.__name__.lower()
    return f"{kind.__module__.rpartition('.')[2]}.py:{kind.__name__}"
