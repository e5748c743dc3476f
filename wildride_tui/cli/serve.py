"""The command that hosts games over SSH, and those that give a running server its orders."""

from pathlib import Path
from typing import Annotated

import typer

from wildride_tui.cli import records
from wildride_tui.cli.options import path_option
from wildride_tui.rules.errors import WildRideError

RESTART = "The server is about to restart. Every table is saved: connect again in a minute."


def serve(
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where to listen. 0.0.0.0 is every network.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 2222,
    web: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="PORT", help="Let browsers in too, on this port."),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where a reverse proxy or a tunnel offers that page."),
    ] = None,
    authorized_keys: Annotated[
        Path | None, path_option(help="Let in these public keys, in place of a passphrase.")
    ] = None,
    passphrase: Annotated[
        bool, typer.Option("--passphrase", help="Take the passphrase as well as those keys.")
    ] = False,
    new_passphrase: Annotated[
        bool, typer.Option("--new-passphrase", help="Replace the passphrase of earlier runs.")
    ] = False,
    anyone: Annotated[
        bool, typer.Option("--anyone", help="Let anyone in, with no key or passphrase.")
    ] = False,
    log: Annotated[
        Path | None, path_option(help="Add the log to this file too. It holds no passphrase.")
    ] = None,
    on_turn: Annotated[
        str | None,
        typer.Option(
            metavar="COMMAND", help="Run this when a slow table reaches an absent player."
        ),
    ] = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=NUMBER", help="Change a limit, as in tables=40. Repeatable."),
    ] = None,
) -> None:
    """Host games for friends, who need only ssh or a browser."""
    if anyone and (authorized_keys or passphrase or new_passphrase):
        raise WildRideError("Choose one of --anyone, and keys or a passphrase.")
    from wildride_tui.network.addresses import check_host, read_public_url
    from wildride_tui.server.limits import Limits

    check_host(host)
    limits = Limits()
    for written in limit or ():
        limits = limits.with_setting(written)
    from wildride_tui.server.host.invitation import Web
    from wildride_tui.server.host.running import Options, host_games
    from wildride_tui.server.on_turn import OnTurn

    by_passphrase = passphrase or new_passphrase or not (anyone or authorized_keys)
    if web is not None and not (by_passphrase or anyone):
        raise WildRideError("A browser has no key. With --web, add --passphrase.")
    if public_url is not None and web is None:
        raise WildRideError("--public-url is for the web page, so add --web and a port.")
    url = None if public_url is None else read_public_url(public_url)
    site = None if web is None else Web(web, url)
    hook = None if on_turn is None else OnTurn(on_turn, limits.on_turn_seconds)
    host_games(
        Options(host, port, authorized_keys, by_passphrase, new_passphrase, log, limits, hook, site)
    )


host_app = typer.Typer(help="Look after a server while it runs.", no_args_is_help=True)
host_app.add_typer(records.host_app, name="records")
Guest = Annotated[str, typer.Argument(help="A name or number from `host guests`.")]
Table = Annotated[str, typer.Argument(help="A number from `host tables`.")]


def _order(*order: str) -> None:
    from wildride_tui.server.host.control import give_order, server_folder

    typer.echo(give_order(server_folder(), *order))


@host_app.command()
def guests() -> None:
    """List who is connected."""
    _order("guests")


@host_app.command()
def tables() -> None:
    """List the tables, and who is at each."""
    _order("tables")


@host_app.command()
def code(table: Table, name: Annotated[str, typer.Argument(help="The player's.")]) -> None:
    """Print the rejoin code that a player has lost."""
    _order("code", table, name)


@host_app.command()
def close(table: Table) -> None:
    """Close a table. An unfinished game at it is lost."""
    _order("close", table)


@host_app.command()
def mute(guest: Guest) -> None:
    """Stop a guest from chatting, or let them again."""
    _order("mute", guest)


@host_app.command()
def remove(guest: Guest) -> None:
    """Send a guest away. Bots take their seats."""
    _order("remove", guest)


@host_app.command()
def announce(
    words: Annotated[list[str] | None, typer.Argument(help="'' withdraws the last.")] = None,
) -> None:
    """Tell everyone of a restart, or of anything else."""
    _order("announce", " ".join(words) if words else RESTART)


@host_app.command()
def invite() -> None:
    """Print again what guests need, the passphrase too."""
    _order("invite")


@host_app.command()
def new_passphrase() -> None:
    """Change the passphrase. Those who are connected stay."""
    _order("new-passphrase")


@host_app.command()
def reload() -> None:
    """Read the keys and boards again, and let removed guests back."""
    _order("reload")
