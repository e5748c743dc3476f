"""The commands that play and replay games."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wildride_tui.cli import options
from wildride_tui.cli.screen import show, wants_plain
from wildride_tui.files.doubts import doubt
from wildride_tui.files.settings.values import PaletteName, Speed
from wildride_tui.rules.errors import WildRideError
from wildride_tui.user_bots.keyboard import keyboard_kept_from_bots

if TYPE_CHECKING:
    from wildride_tui.table.saving import SavedTable
    from wildride_tui.user_bots.loading import BotFile


@keyboard_kept_from_bots()
def play(
    players: Annotated[
        str | None, typer.Option(help="Names and bots in seat order, such as Ann,Ben,bot:rookie.")
    ] = None,
    board: options.BoardOption = None,
    tour: options.TourOption = False,
    season: options.SeasonOption = None,
    quick: options.QuickOption = False,
    betting: options.BettingOption = None,
    auction: options.AuctionOption = None,
    squeeze: options.SqueezeOption = False,
    no_powers: options.NoPowersOption = False,
    rules: options.RulesOption = None,
    open_hands: options.OpenHandsOption = False,
    free_undo: options.FreeUndoOption = False,
    steering: options.SteeringOption = None,
    seed: options.SeedOption = None,
    save: options.SaveOption = None,
    plain: options.PlainOption = None,
    speed: options.SpeedOption = None,
    ascii_only: options.AsciiOption = None,
    palette: options.PaletteOption = None,
) -> None:
    """Start a game. With --players it begins at once; without, at the set-up screen."""
    from wildride_tui.cli.players import read_players
    from wildride_tui.table.game_setup import GameSetup

    line_up = None if players is None else read_players(players)
    setup = GameSetup(
        options.chosen_rules(rules, betting, auction, quick, squeeze, no_powers),
        line_up.entries if line_up else (),
        seed=seed,
        open_hands=open_hands,
        free_undo=free_undo,
        save_path=save,
        steering=steering,
    )
    setup = options.on_chosen_boards(setup, board, tour, season)
    if line_up:
        _play(setup.open_table(), line_up.files, plain, speed, ascii_only, palette)
        return
    setup.check_files()
    if wants_plain(plain):
        from wildride_tui.plain import entry

        entry.set_up(setup)
    else:
        from wildride_tui.ui.menus.setup import SetupPage

        show(lambda: SetupPage(setup), speed, ascii_only, palette)


@keyboard_kept_from_bots()
def resume(
    file: Annotated[
        Path | None, options.save_argument(help="[default: the latest unfinished]")
    ] = None,
    bots: Annotated[
        list[str] | None,
        typer.Option("--bot", metavar="FILE.py:Class", help="Put your own bot back in its seat."),
    ] = None,
    steering: options.SteeringOption = None,
    plain: options.PlainOption = None,
    speed: options.SpeedOption = None,
    ascii_only: options.AsciiOption = None,
    palette: options.PaletteOption = None,
) -> None:
    """Carry on with a saved game."""
    from wildride_tui.table.saving import SavedTable
    from wildride_tui.table.seating import absent_bots, after_prefix

    table = SavedTable.open(file or _latest_save())
    if steering:
        table.steer(table.humans, steering)
    files = {}
    if bots:
        from wildride_tui.user_bots.loading import find_bot
        from wildride_tui.user_bots.seats import seats_for

        files = seats_for(table, (find_bot(after_prefix(bot) or bot) for bot in bots))
    if not table.finished and (absence := absent_bots(table.players, present=files)):
        doubt(absence)
    table.warning = ""  # The table's own word on them cannot know which have been seated.
    _play(table, files, plain, speed, ascii_only, palette)


def _latest_save() -> Path:
    from wildride_tui.files.saves.store import to_continue

    latest, notice = to_continue()
    if latest is None:
        none = "There is no unfinished game to resume. Start one with `wildride play`."
        raise WildRideError(f"{notice} {none}".lstrip())
    if notice:
        doubt(notice)
    return latest.path


def replay(
    files: Annotated[list[Path], options.save_argument(metavar="FILE...", help="Saved games.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print every event as JSON Lines, secrets included.")
    ] = False,
    speed: options.SpeedOption = None,
    ascii_only: options.AsciiOption = None,
    palette: options.PaletteOption = None,
) -> None:
    """Watch saved games again."""
    import json

    from wildride_tui.table.export import export_race
    from wildride_tui.table.saving import SavedTable

    if not as_json:
        from wildride_tui.ui.race.page import RacePage
        from wildride_tui.ui.race.replay import replay_viewer

        viewer = replay_viewer(*(partial(SavedTable.open, path) for path in files))
        show(lambda: RacePage(viewer), speed, ascii_only, palette)
        return
    for table in map(SavedTable.open, files):
        for race in table.races_begun:
            print("\n".join(map(json.dumps, export_race(race, table.names))))


def _play(
    table: SavedTable,
    files: Mapping[int, BotFile],
    plain: bool | None,
    speed: Speed | None,
    ascii_only: bool | None,
    palette: PaletteName | None,
) -> None:
    own = None
    if files:
        from wildride_tui.user_bots.seats import OwnBots

        own = OwnBots(table, files)
    if wants_plain(plain):
        from wildride_tui.plain import entry

        entry.play(table)
    else:
        from wildride_tui.actions.action import ToGame
        from wildride_tui.features import LocalFeatures

        show(lambda: LocalFeatures().page_for(ToGame(table)), speed, ascii_only, palette)
    for remark in own.remarks() if own else ():
        typer.echo(remark)
