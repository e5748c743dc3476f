"""The command that hosts a party."""

from typing import Annotated

import typer

from wildride_tui.cli import options
from wildride_tui.cli.screen import show
from wildride_tui.cli.terminal import require_terminal
from wildride_tui.rules.errors import WildRideError


def party(
    host: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Where to listen. [default: every network]"),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="0 picks a free one. [default: 8642, if it is free]"),
    ] = None,
    players: Annotated[
        str | None,
        typer.Option(help="Bots, and people with no phone, such as Ann,bot:rookie."),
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
    speed: options.SpeedOption = None,
    ascii_only: options.AsciiOption = None,
    palette: options.PaletteOption = None,
) -> None:
    """This screen is the board, and each phone on your network is a hand."""
    from wildride_tui.cli.players import read_players
    from wildride_tui.network.addresses import check_host
    from wildride_tui.party.hosting import Hosting
    from wildride_tui.party.pages.router import party_page
    from wildride_tui.table.game_setup import GameSetup
    from wildride_tui.table.seating import seat_players

    entries, files = read_players(players or "", one_will_do=True)
    if files:
        raise WildRideError("A bot from a file cannot come to a party. It can join `play`.")
    if free_undo and not open_hands:
        raise WildRideError("At a party, --free-undo needs --open-hands.")
    if entries:  # It refuses bad names, and too many. Phones will make up for too few.
        seat_players(entries if entries[1:] else [*entries, "bot:rookie"])
    setup = GameSetup(
        options.chosen_rules(rules, betting, auction, quick, squeeze, no_powers),
        entries,
        seed=seed,
        open_hands=open_hands,
        free_undo=free_undo,
        save_path=save,
        steering=steering,
    )
    setup = options.on_chosen_boards(setup, board, tour, season)
    setup.check_files()
    if host is not None:
        check_host(host)
    require_terminal()
    hosting = Hosting.new(setup, host, port)
    show(lambda: party_page(hosting), speed, ascii_only, palette)
