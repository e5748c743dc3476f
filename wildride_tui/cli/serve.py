"""The command that hosts games over SSH."""

from pathlib import Path
from typing import Annotated

import typer

from wildride_tui.rules.errors import WildRideError


def serve(
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where to listen. 0.0.0.0 is every network.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 2222,
    authorized_keys: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Let in these public keys, in place of a passphrase."),
    ] = None,
    anyone: Annotated[
        bool, typer.Option("--anyone", help="Let anyone in, with no key or passphrase.")
    ] = False,
    new_passphrase: Annotated[
        bool, typer.Option("--new-passphrase", help="Replace the passphrase of earlier runs.")
    ] = False,
) -> None:
    """Host games for friends, who need only ssh."""
    if (authorized_keys is not None) + anyone + new_passphrase > 1:
        raise WildRideError("Choose one of --authorized-keys, --anyone and --new-passphrase.")
    if not host.strip():  # To a socket, that would mean every network.
        raise WildRideError("--host is empty. Name an address, or 0.0.0.0 for every network.")
    from wildride_tui.server.host import host_games

    host_games(host, port, authorized_keys, anyone=anyone, new_passphrase=new_passphrase)
