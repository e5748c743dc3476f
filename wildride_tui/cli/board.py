"""`wildride board ...`"""

from typing import Annotated

import typer

app = typer.Typer(help="List, draw, check and make boards.", no_args_is_help=True)

BoardArgument = Annotated[str, typer.Argument(help="A name from `board list`, or a path.")]


@app.command("list")
def list_() -> None:
    """List the boards."""
    from wildride_tui.files.library import list_boards

    for key, loaded, error in list_boards():
        typer.echo(f"{key:<18} {loaded.file.name if loaded else error}")


@app.command()
def export(board: BoardArgument) -> None:
    """Print a board's spaces and steps as JSON."""
    import json

    from wildride_tui.files.library import load_board
    from wildride_tui.table.export import export_track

    typer.echo(json.dumps(export_track(load_board(board).board.track)))
