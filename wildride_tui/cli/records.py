"""`wildride records`, and `wildride host records` for the server's."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from wildride_tui.cli.options import AsciiOption, PaletteOption, PlainOption, SpeedOption
from wildride_tui.cli.screen import show, wants_plain
from wildride_tui.rules.errors import WildRideError

if TYPE_CHECKING:
    from wildride_tui.records.book import RecordBook

PRINTED_WIDTH = 64
JsonOption = Annotated[bool, typer.Option("--json", help="Print them as one JSON object.")]

app = typer.Typer()
host_app = typer.Typer()


@app.callback(invoke_without_command=True)
def records(
    context: typer.Context,
    as_json: JsonOption = False,
    plain: PlainOption = None,
    speed: SpeedOption = None,
    ascii_only: AsciiOption = None,
    palette: PaletteOption = None,
) -> None:
    """Results and ratings for each name. With --plain or into a pipe, it prints the table."""
    from wildride_tui.records.book import RecordBook

    book = RecordBook.local()
    if context.invoked_subcommand or as_json or not sys.stdout.isatty() or wants_plain(plain):
        _use(context, book, as_json)
    else:
        from wildride_tui.records.page import RecordsPage

        show(lambda: RecordsPage(book, may_edit=True), speed, ascii_only, palette)


@host_app.callback(invoke_without_command=True)
def host_records(context: typer.Context, as_json: JsonOption = False) -> None:
    """The server's records. It need not be running."""
    from wildride_tui.files.folders import data_folder
    from wildride_tui.records.book import RecordBook

    _use(context, RecordBook(data_folder() / "server" / "records"), as_json)


@app.command()
@host_app.command()
def games(context: typer.Context, as_json: JsonOption = False) -> None:
    """List the games, newest first, each with its id."""
    import json

    from wildride_tui.records.export import export_games
    from wildride_tui.records.figures import NO_GAMES
    from wildride_tui.records.tables import game_line

    listed = context.obj.games()
    if as_json:
        print(json.dumps(export_games(listed)))
    else:
        print("\n".join(map(game_line, listed)) or NO_GAMES)


@app.command()
@host_app.command()
def rename(
    context: typer.Context,
    old: Annotated[str, typer.Argument(help="As the records list it, such as 'Ann (2)'.")],
    new: Annotated[str, typer.Argument(help="If it is there too, the two are merged.")],
) -> None:
    """Rename a player, or merge two."""
    print(context.obj.rename(old, new), _how_to_undo(context))


@app.command()
@host_app.command()
def delete(
    context: typer.Context,
    game: Annotated[str, typer.Argument(metavar="ID", help="From the list of games.")],
) -> None:
    """Delete a game from the records. Any save of it stays."""
    print(context.obj.delete(game), _how_to_undo(context))


@app.command()
@host_app.command()
def undo(context: typer.Context) -> None:
    """Undo the last rename or deletion. Repeat it to go further back."""
    print(context.obj.undo())


def _use(context: typer.Context, book: RecordBook, as_json: bool) -> None:
    """Hand the book to the command that follows. With none, print the standings."""
    context.obj = book
    context.call_on_close(lambda: _print_notice(book))
    if not context.invoked_subcommand:
        _print_standings(book, as_json)
    elif as_json:
        raise WildRideError("Put --json after the command that takes it: games.")


def _print_standings(book: RecordBook, as_json: bool) -> None:
    import json

    from wildride_tui.records.export import export_records
    from wildride_tui.records.figures import NO_GAMES
    from wildride_tui.records.tables import standings_lines
    from wildride_tui.words import text

    standings = book.standings(_show_progress)
    if as_json:
        print(json.dumps(export_records(book, standings)))
    elif standings:
        print("\n".join(map(text.plain, standings_lines(standings, PRINTED_WIDTH))))
    else:
        print(NO_GAMES)


def _print_notice(book: RecordBook) -> None:
    if notice := book.take_notice():
        print(notice, file=sys.stderr)


def _how_to_undo(context: typer.Context) -> str:
    assert context.parent
    return f"To take it back: {context.parent.command_path} undo"


def _show_progress(done: int, of: int) -> bool:
    if done and not done % 200 and sys.stderr.isatty():
        print(f"Taking in saved games: {done:,} of {of:,}", file=sys.stderr)
    return True
