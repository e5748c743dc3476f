"""The public Python API: the names here keep working. docs/api.md shows it in use."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from wildride_tui.bots.bot import Bot, RandomBot
from wildride_tui.bots.champion import Champion
from wildride_tui.bots.pro import Pro
from wildride_tui.bots.rookie import Rookie
from wildride_tui.files import rule_sets
from wildride_tui.files.boards import library
from wildride_tui.files.typed import read_keyword, read_path
from wildride_tui.rules.cards import Car, Card, Power
from wildride_tui.rules.decisions import (
    Bid,
    Choice,
    Decision,
    Drive,
    KeepPower,
    LimitCars,
    NameCar,
    PlaceBet,
    Play,
    PlayCard,
)
from wildride_tui.rules.errors import WildRideError
from wildride_tui.rules.game import Game
from wildride_tui.rules.movement import Route
from wildride_tui.rules.refusals import IllegalAnswer
from wildride_tui.rules.ruleset import Betting, Bidding, RuleSet
from wildride_tui.rules.scoring import Result
from wildride_tui.rules.track import FINISH, Track
from wildride_tui.rules.view import View
from wildride_tui.simulation.record import GameRecord, players_for
from wildride_tui.simulation.running import finished_save, play_out
from wildride_tui.table.saving import new_game

__all__ = [
    "FINISH",
    "Betting",
    "Bid",
    "Bidding",
    "Bot",
    "Car",
    "Card",
    "Champion",
    "Choice",
    "Decision",
    "Drive",
    "Game",
    "GameRecord",
    "IllegalAnswer",
    "KeepPower",
    "LimitCars",
    "NameCar",
    "PlaceBet",
    "Play",
    "PlayCard",
    "Power",
    "Pro",
    "RandomBot",
    "Result",
    "Rookie",
    "Route",
    "RuleSet",
    "Track",
    "View",
    "WildRideError",
    "load_rules",
    "load_track",
    "play_game",
    "record_game",
]


def load_track(board: str | Path = library.DEFAULT_BOARD) -> Track:
    """The track of a board, by a name from `wildride board list` or by path."""
    return library.load_board(str(board)).board.track


def load_rules(path: str | Path | None = None) -> RuleSet:
    """A rule-set file, or the standard deck and payouts."""
    return rule_sets.load_rules(None if path is None else read_path(path)).build()


def play_game(
    track: Track | str | Path,
    rules: RuleSet,
    bots: Sequence[Bot],
    seed: int | None = None,
    *,
    auction: str = Bidding.LOT_BY_LOT,
) -> Result:
    """Deal a game, with a seat for each bot, and play it to the end."""
    track = track if isinstance(track, Track) else load_track(track)
    game = Game.new(
        track, rules, len(bots), Random(seed), read_keyword(auction, Bidding, "auction")
    )
    play_out(game, bots)
    assert game.result
    return game.result


def record_game(
    board: str | Path,
    rules: RuleSet,
    bots: Sequence[Bot],
    seed: int | None = None,
    *,
    auction: str = Bidding.LOT_BY_LOT,
) -> GameRecord:
    """As `play_game`, but kept. A save holds the whole board, so this takes a name or path."""
    if isinstance(board, Track):
        raise WildRideError("record_game takes a board's name or path, and not its track.")
    file, loaded = library.load_board(str(board))
    bidding = read_keyword(auction, Bidding, "auction")
    dealt = new_game(players_for(bots), [file], rule_sets.RulesFile.of(rules, bidding), seed=seed)
    game = Game(loaded.track, dealt.rules.build(), dealt.races[0].deal.build(), bidding)
    save = finished_save(dealt, loaded.track, play_out(game, bots))
    assert game.result
    return GameRecord(save, game.result)
