"""From a save to a table and back. A new game is a save with no answers yet."""

from __future__ import annotations

import os
import secrets
from collections.abc import Callable, Sequence
from itertools import combinations
from pathlib import Path
from random import Random
from time import time

from wildride_tui.bots import BOTS
from wildride_tui.files.boards.builder import build_board
from wildride_tui.files.boards.format import BoardFile
from wildride_tui.files.rule_sets import RulesFile
from wildride_tui.files.saves.format import Player, SavedDeal, SavedRace, SaveFile, spell
from wildride_tui.files.saves.store import SaveError, SaveSlot, read_save
from wildride_tui.files.shell import command
from wildride_tui.phrases import cause_of
from wildride_tui.rules.deal import shuffle_and_deal
from wildride_tui.rules.decisions import Choice
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.game import Game
from wildride_tui.table.race import Race
from wildride_tui.table.seating import absent_bots
from wildride_tui.table.table import Table


def new_game(
    players: Sequence[Player],
    boards: Sequence[BoardFile],
    rules: RulesFile,
    *,
    seed: int | None = None,
    open_hands: bool = False,
    free_undo: bool = False,
) -> SaveFile:
    seed = secrets.randbits(48) if seed is None else seed
    rng, rule_set = Random(seed), rules.build()
    races = tuple(
        SavedRace(board=board, deal=SavedDeal.of(shuffle_and_deal(rule_set, len(players), rng)))
        for board in boards
    )
    return SaveFile(
        players=tuple(players),
        seed=seed,
        open_hands=open_hands,
        free_undo=free_undo,
        rules=rules,
        races=races,
    )


def rematch(save: SaveFile) -> SaveFile:
    """The same players, boards and rules, dealt afresh."""
    boards = [race.board for race in save.races]
    fresh = new_game(
        save.players, boards, save.rules, open_hands=save.open_hands, free_undo=save.free_undo
    )
    return fresh.model_copy(update={"brisk": save.brisk})


class SavedTable(Table):
    """A table played through from a save, which it keeps current in `slot` if it has one."""

    def __init__(self, save: SaveFile, slot: SaveSlot | None = None) -> None:
        for player in save.players:
            if player.bot and not player.own_bot and player.bot not in BOTS:
                raise WildRideError(f"it seats a bot that this version lacks, {player.bot[:40]!a}.")
        races = [_play_through(saved, save.rules) for saved in save.races]
        if any(race.game.pending and later.answers for race, later in combinations(races, 2)):
            raise WildRideError(
                "it has been edited or damaged: a race starts before the last ends."
            )
        super().__init__(
            save.players,
            races,
            seed=save.seed,
            open_hands=save.open_hands,
            free_undo=save.free_undo,
            hinted=save.hinted,
            brisk=save.brisk,
        )
        self.slot, self.stood_in = slot, save.stood_in
        self.unsaved = False
        """Whether the last attempt to save failed."""
        self.newly_dealt = not save.races[0].answers
        self.on_rematch: Callable[[SavedTable], object] = lambda table: None
        """Told of the table that follows this one, so that users' bots can sit at it too."""
        self.keep = self._write
        self._save, self._warned = save, False
        self._opened_finished = self.finished
        self._ended = save.ended if self.finished else None

    @classmethod
    def open(cls, path: Path) -> SavedTable:
        """The file is not touched until somebody answers."""
        slot = SaveSlot(path, resumed=True)
        save = read_save(path)
        try:
            table = cls(save, slot)
        except WildRideError as error:
            raise SaveError(path, str(error)) from None
        table.warning = "" if table.finished else absent_bots(table.players)
        return table

    def to_save(self) -> SaveFile:
        if self.finished and not (self._ended or self._opened_finished):
            self._ended = round(time(), 3)
        races = tuple(
            saved.model_copy(update={"answers": _spelt(race)})
            for saved, race in zip(self._save.races, self.races, strict=True)
        )
        return self._save.model_copy(
            update={
                "players": self.players,
                "races": races,
                "progress": self.progress(),
                "finished": self.finished,
                "open_hands": self.open_hands,
                "free_undo": self.free_undo,
                "hinted": self.hinted,
                "stood_in": self.stood_in,
                "brisk": tuple(sorted(self.brisk)),
                "ended": self._ended,
            }
        )

    def again(self) -> SavedTable:
        """A rematch at this keyboard, in a save of its own."""
        table = SavedTable(rematch(self.to_save()), SaveSlot.fresh())
        self.on_rematch(table)
        return table

    def objection(self) -> str:
        """Why a player should think twice before leaving. It is given once."""
        if self.unsaved:
            self.changed()  # The disk may have room by now.
        if not self.unsaved or self._warned:
            return ""
        self._warned = True
        return "This game could not be saved. Do that again to leave, and lose it."

    def farewell(self) -> str:
        """What to tell a player who leaves now."""
        if not self.slot or self.finished:
            return "The end of this game could not be saved." if self.unsaved else ""
        if not os.path.lexists(self.slot.path):
            return "This game could not be saved."
        state = "The last answers were not saved." if self.unsaved else "Saved."
        return f"{state} To carry on: {command('resume', self.slot.path)}"

    def progress(self) -> str:
        if self.finished:
            return "finished"
        game = self.race.game
        stage = "auction" if game.to_play is None else f"turn {len(game.played) + (not game.turn)}"
        return f"race {self.races.index(self.race) + 1}, {stage}" if self.races[1:] else stage

    def _write(self) -> str:
        if not self.slot:
            return ""
        path = self.slot.path
        try:
            self.slot.write(self.to_save())
        except OSError as error:
            self.unsaved = True
            return f"Not saved: {cause_of(error)}. The game goes on."
        self.unsaved = False
        if self.slot.path != path and self.races[0].now:
            return f"Another game has that save; this one is now {self.slot.path.name}."
        return ""


def _spelt(race: Race) -> tuple[tuple[int, str], ...]:
    track = race.board.track
    return tuple((answer.decision.seat, spell(answer.choice, track)) for answer in race.answers)


def _play_through(saved: SavedRace, rules: RulesFile) -> Race:
    board = build_board(saved.board)
    race = Race(board, Game(board.track, rules.build(), saved.deal.build(), rules.auction))
    for number, (seat, text) in enumerate(saved.answers, 1):
        decision = race.game.decision(seat)
        options: tuple[Choice, ...] = decision.options if decision else ()
        matching = [option for option in options if spell(option, board.track) == text]
        if not matching:
            raise WildRideError(f"it has been edited or damaged: answer {number} breaks the rules.")
        race.answer(seat, matching[0])
    return race
