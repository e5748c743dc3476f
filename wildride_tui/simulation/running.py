"""Many games between bots. Game n depends on the seed and n alone, whichever process plays it."""

from __future__ import annotations

import random
import sys
from collections import deque
from collections.abc import Generator, Mapping, Sequence
from concurrent.futures import BrokenExecutor, Future
from contextlib import redirect_stdout
from functools import partial
from random import Random
from time import perf_counter
from typing import NamedTuple

from wildride_tui.bots import BOTS
from wildride_tui.bots.bot import Bot, ask
from wildride_tui.files.boards.builder import build_board
from wildride_tui.files.boards.format import BoardFile
from wildride_tui.files.rule_sets import RulesFile
from wildride_tui.files.saves.format import Player, SaveFile, spell
from wildride_tui.phrases import cause_of
from wildride_tui.rules.decisions import Choice
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.events import Event
from wildride_tui.rules.game import Game
from wildride_tui.rules.track import Track
from wildride_tui.simulation.tally import Tally
from wildride_tui.table.saving import new_game
from wildride_tui.user_bots.guard import GuardedBot
from wildride_tui.user_bots.loading import BotFile
from wildride_tui.workers import WorkerPool

GAMES_AHEAD = 8
"""For each worker, how many games are handed out before their outcomes are needed."""


class Played(NamedTuple):
    answers: list[tuple[int, Choice]]
    events: list[Event]


def play_out(game: Game, bots: Sequence[Bot]) -> Played:
    """Play a game to its end, a bot to a seat. None is asked where there is no choice."""
    answers: list[tuple[int, Choice]] = []
    events: list[Event] = []
    while game.pending:
        decision = game.pending[0]
        seat, options = decision.seat, decision.options
        choice = ask(bots[seat], game.view(seat), decision) if len(options) > 1 else options[0]
        events += game.answer(seat, choice)
        answers.append((seat, choice))
    return Played(answers, events)


class GameOutcome(NamedTuple):
    number: int
    tally: Tally
    save: SaveFile | None
    began: float
    ended: float
    mistakes: dict[int, str]
    """The first of each user's bot that made one, by its place in the list of players."""


class Simulation:
    """`saves` keeps a save of each game, and `report` counts what a board's designer wants."""

    def __init__(
        self,
        board: BoardFile,
        rules: RulesFile,
        players: Sequence[Player],
        seed: int,
        *,
        saves: bool = False,
        report: bool = False,
        files: Mapping[int, BotFile] | None = None,
    ) -> None:
        self.board, self.rules, self.players, self.seed = board, rules, tuple(players), seed
        self.saves, self.report = saves, report
        self.files = dict(files or {})
        """Users' bots, by their place in `players`."""
        self._track, self._rule_set = build_board(board).track, rules.build()

    def play(self, number: int) -> GameOutcome:
        """Game `number`, from 0. Everyone moves one seat along from each game to the next."""
        began = perf_counter()
        count = len(self.players)
        entries = [(seat - number) % count for seat in range(count)]
        players = [self.players[entry] for entry in entries]
        seed = Random(f"{self.seed}/{number}").getrandbits(48)
        rng = Random(seed)
        game = Game.new(self._track, self._rule_set, count, rng, self.rules.auction)
        if self.files:
            random.seed(f"{seed}/bots")  # A user's bot may well draw on the shared generator.
        bots = [self._bot(entry, Random(rng.getrandbits(48))) for entry in entries]
        with redirect_stdout(sys.stderr):  # What a bot prints is no part of the results.
            played = play_out(game, bots)
        tally = Tally()
        tally.count_result(game, entries)
        if self.report:
            tally.count_race(game, played.events)
        mistakes = {}
        for entry, bot in zip(entries, bots, strict=True):
            if isinstance(bot, GuardedBot) and bot.mistakes:
                tally.mistakes[entry], mistakes[entry] = len(bot.mistakes), bot.mistakes[0]
        save = None
        if self.saves:
            dealt = new_game(players, [self.board], self.rules, seed=seed)
            save = finished_save(dealt, self._track, played)
        return GameOutcome(number, tally, save, began, perf_counter(), mistakes)

    def run(self, games: int, jobs: int = 1) -> Generator[GameOutcome, None, None]:
        """Each game's outcome, in order. Closing the generator stops the workers."""
        jobs = min(jobs, games)
        if jobs == 1:
            yield from map(self.play, range(games))
        else:
            yield from _in_workers(self, games, jobs)

    def _bot(self, entry: int, rng: Random) -> Bot:
        player = self.players[entry]
        if entry in self.files:
            return GuardedBot(self.files[entry], player.name, rng)
        return BOTS[player.bot or ""](rng)


def _in_workers(simulation: Simulation, games: int, jobs: int) -> Generator[GameOutcome]:
    ahead: deque[Future[GameOutcome]] = deque()
    try:
        with WorkerPool(jobs, partial(_hold, simulation), None) as pool:
            try:
                for number in range(games):
                    ahead.append(pool.submit(_play_held, number))
                    if len(ahead) > GAMES_AHEAD * jobs:
                        yield ahead.popleft().result()
                yield from (game.result() for game in ahead)
            finally:
                pool.stop()
    except BrokenExecutor:
        raise WildRideError("A worker was killed, or crashed.") from None
    except OSError as error:
        raise WildRideError(f"Cannot start {jobs} workers: {cause_of(error)}.") from None


_held: Simulation
"""In a worker, its simulation. To send it with every game would be slow."""


def _hold(simulation: Simulation) -> None:
    global _held
    _held = simulation


def _play_held(number: int) -> GameOutcome:
    return _held.play(number)


def finished_save(dealt: SaveFile, track: Track, played: Played) -> SaveFile:
    """The save of one race, from its deal and all that was answered."""
    spelt = tuple((seat, spell(choice, track)) for seat, choice in played.answers)
    race = dealt.races[0].model_copy(update={"answers": spelt})
    return dealt.model_copy(update={"races": (race,), "progress": "finished", "finished": True})
