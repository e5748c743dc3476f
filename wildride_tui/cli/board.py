"""`wildride board ...`"""

import os
from pathlib import Path
from typing import Annotated

import typer

from wildride_tui.cli.options import (
    AsciiOption,
    PaletteOption,
    RulesOption,
    named_board,
    path_argument,
)
from wildride_tui.phrases import cause_of, shown
from wildride_tui.rules.errors import WildRideError

app = typer.Typer(help="List, draw, check and make boards.", no_args_is_help=True)

BoardArgument = Annotated[
    str, typer.Argument(help="A name from `board list`, or a path.", callback=named_board)
]


@app.command("list")
def list_() -> None:
    """List the shipped boards, then those in your boards folder."""
    from rich.cells import cell_len

    from wildride_tui.files.boards.library import list_boards

    listings = list_boards()
    width = min(24, max(cell_len(listing.key) for listing in listings))
    for key, loaded, error in listings:
        about = ": ".join(filter(None, (loaded.file.name, loaded.file.about))) if loaded else ""
        typer.echo(f"{key}{' ' * (width - cell_len(key))}  {about or f'(broken) {error}'}")


@app.command()
def show(
    board: BoardArgument,
    names: Annotated[bool, typer.Option("--names", help="Label every space.")] = False,
    watch: Annotated[bool, typer.Option("--watch", help="Redraw on each save.")] = False,
    scale: Annotated[
        int | None, typer.Option("--scale", min=1, max=4, help="[default: 1, or 2 with --names]")
    ] = None,
    ascii_only: AsciiOption = None,
    palette: PaletteOption = None,
) -> None:
    """Draw a board."""
    from wildride_tui.cli import screen
    from wildride_tui.cli.board_picture import Easel
    from wildride_tui.cli.output import printer
    from wildride_tui.cli.terminal import has_screen
    from wildride_tui.files.boards.draft import Draft
    from wildride_tui.files.boards.library import find_board

    path, size = find_board(board), scale or (2 if names else 1)
    if watch and has_screen():
        from wildride_tui.ui.menus.board_watch import BoardWatch

        screen.show(lambda: BoardWatch(Draft(path), names, size), None, ascii_only, palette)
    elif watch:
        Easel(names, size, printer(ascii_only, palette)).watch(Draft(path))
    else:
        Easel(names, size, printer(ascii_only, palette)).show(path)


@app.command()
def check(board: BoardArgument, rules: RulesOption = None) -> None:
    """Report every fault in a board, and whether the deck suits it."""
    from wildride_tui.files.boards.advice import summary, warnings
    from wildride_tui.files.boards.library import find_board, read_board
    from wildride_tui.files.doubts import gathering_doubts
    from wildride_tui.files.rule_sets import load_rules

    path = find_board(board)
    with gathering_doubts() as doubts:
        checked, rule_set = read_board(path).board, load_rules(rules).build()
    typer.echo(f"No faults{', but see below' if doubts else ''}. {summary(checked)}")
    for doubt in doubts:
        typer.echo(f"{doubt.place}: warning: {doubt.message}")
    for warning in warnings(checked, rule_set):
        typer.echo(f"{shown(str(path))}: warning: {warning}")


@app.command()
def export(board: BoardArgument) -> None:
    """Print a board's spaces and steps as JSON."""
    import json

    from wildride_tui.files.boards.library import load_board
    from wildride_tui.table.export import export_track

    typer.echo(json.dumps(export_track(load_board(board).board.track)))


@app.command()
def new(
    file: Annotated[Path, path_argument(help="The file to write, such as mine.yaml.")],
    rules: Annotated[bool, typer.Option("--rules", help="Write a rule set instead.")] = False,
) -> None:
    """Write a small board to start from. Never overwrites."""
    from wildride_tui.files.boards.library import TEMPLATE, find_board
    from wildride_tui.files.folders import user_boards_folder
    from wildride_tui.files.rule_sets import STANDARD_RULES
    from wildride_tui.files.shell import command

    text = (STANDARD_RULES if rules else TEMPLATE).read_bytes()
    name = shown(str(file))
    try:
        if not file.parent.exists():
            file.parent.mkdir(parents=True)
        with file.open("xb") as written:
            written.write(text)
    except FileExistsError:
        raise WildRideError(f"{name} already exists. Choose another name.") from None
    except OSError as error:
        raise WildRideError(f"Cannot write {name}: {cause_of(error)}.") from None
    typer.echo(f"Wrote {name}.")
    if rules:
        typer.echo(f"  Play it:  {command('play', '--rules', file)}")
        return
    # A board in the list would come before a file of the same name.
    shadowed = find_board(str(file)) != file
    board = f"{os.curdir}{os.sep}{file}" if shadowed else file
    typer.echo(f"  Draw it:  {command('board', 'show', board, '--watch')}")
    typer.echo(f"  Play it:  {command('play', '--board', board)}")
    typer.echo(f"Boards in {shown(str(user_boards_folder()))} appear in the set-up screen.")


@app.command()
def schema(
    rules: Annotated[bool, typer.Option("--rules", help="That of rule sets instead.")] = False,
) -> None:
    """Print the JSON Schema of board files, for editors."""
    import json

    from wildride_tui.files.boards.format import BoardFile
    from wildride_tui.files.reading.schema import schema_of
    from wildride_tui.files.rule_sets import RulesFile

    typer.echo(json.dumps(schema_of(RulesFile if rules else BoardFile), indent=2))
